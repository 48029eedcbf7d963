(* The lower bounds that Coq finds by running the checker. Each search runs once, at its Qed.

   Each has two parts. The patterns of the certificate, if it has any, cannot be completed mod q.
   And every pattern that passes the ring test is an image of one of them. *)
From Reckon Require Import Game Covers Refute Renaming Halves.
From Reckon Require Certificates.
From mathcomp Require Import all_ssreflect.

Ltac compute_it := vm_cast_no_check (erefl true).
Ltac by_layers m p k patterns :=
  refine (@refute_sound m p k _ _ (@among_sound m _ _ patterns (@no_covers_sound (p ^ k) isT) _) _); compute_it.
Ltac by_groups h p patterns :=
  refine (@refute_halves_sound h p _ _ (@among_sound h.*2 _ _ patterns (@no_covers_sound p isT) _) _); compute_it.

Theorem f6 : at_least 6 10.   Proof. by_groups 1 3 Certificates.f6. Qed.
Theorem f10 : at_least 10 17. Proof. by_groups 1 5 Certificates.f10. Qed.
Theorem f12 : at_least 12 19. Proof. by_layers 3 2 2 Certificates.f12. Qed.
Theorem f14 : at_least 14 24. Proof. by_groups 1 7 Certificates.f14. Qed.
Theorem f15 : at_least 15 26. Proof. by_layers 3 5 1 Certificates.f15. Qed.
Theorem f18 : at_least 18 32. Proof. by_layers 2 3 2 Certificates.f18. Qed.
