(* f(22) > 39, from 22 = 2 * 11. Each search runs once, at its Qed. *)
From Reckon Require Import Game Lists Symmetry Quarters Renaming Halves.
From Reckon Require Certificates.
From mathcomp Require Import all_ssreflect.

(* No pattern of the certificate can be completed mod 11. *)
Lemma patterns_refuted : every (fun shots => no_quarters (cosets_of 2 shots)) Certificates.f22.
Proof. vm_cast_no_check (erefl true). Qed.

(* Every pattern whose cosets have the gap is an image of one of them. *)
Lemma no_other_patterns : refute_halves 1 11 39 (among 2 11 Certificates.f22).
Proof. vm_cast_no_check (erefl true). Qed.

Theorem f22 : at_least 22 40.
Proof. exact (refute_halves_sound (among_sound no_quarters_sound patterns_refuted) no_other_patterns). Qed.
