(* f(20) > 33, from 20 = 4 * 5. Each search runs once, at its Qed. *)
From Reckon Require Import Game Lists Symmetry Covers Renaming Halves.
From Reckon Require Certificates.
From mathcomp Require Import all_ssreflect.

(* No pattern of the certificate can be completed mod 5. *)
Lemma patterns_refuted : every (fun shots => no_covers 5 (cosets_of 4 shots)) Certificates.f20.
Proof. vm_cast_no_check (erefl true). Qed.

(* Every pattern whose cosets have the gap is an image of one of them. *)
Lemma no_other_patterns : refute_halves 2 5 33 (among 4 5 Certificates.f20).
Proof. vm_cast_no_check (erefl true). Qed.

Theorem f20 : at_least 20 34.
Proof. exact (refute_halves_sound (among_sound (@no_covers_sound 5 isT) patterns_refuted) no_other_patterns). Qed.
