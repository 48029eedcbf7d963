(* The slow values of Submarine.v: the upper bounds are records, and the lower bounds are searches. *)
From Reckon Require Import Submarine Game Terms.
From Reckon Require Recorded Twenty TwentyTwo.
From mathcomp Require Import all_ssreflect.

Theorem claims_hold : slow_values.
Proof.
split; split.
- by apply/at_mostE/Recorded.recorded; vm_compute.
- exact (@at_leastE 20 34 isT Twenty.f20).
- by apply/at_mostE/Recorded.recorded; vm_compute.
- exact (@at_leastE 22 40 isT TwentyTwo.f22).
Qed.
