(* The integers mod 11, as a type with eleven names. Coq adds and multiplies them by looking up a
   table, which is far quicker than counting in unary. *)
From mathcomp Require Import all_ssreflect ssralg.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.

Inductive F := F0 | F1 | F2 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10.
Definition elements := [:: F0; F1; F2; F3; F4; F5; F6; F7; F8; F9; F10].

Definition value x :=
  match x with
  | F0 => 0 | F1 => 1 | F2 => 2 | F3 => 3 | F4 => 4 | F5 => 5 | F6 => 6 | F7 => 7 | F8 => 8 | F9 => 9 | F10 => 10
  end.
Definition residue n := nth F0 elements (n %% 11).

(* This is f x. Simplifying it for an unknown x gives the table of f. *)
Definition by_cases A (f : F -> A) x :=
  match x with
  | F0 => f F0 | F1 => f F1 | F2 => f F2 | F3 => f F3 | F4 => f F4 | F5 => f F5
  | F6 => f F6 | F7 => f F7 | F8 => f F8 | F9 => f F9 | F10 => f F10
  end.
Definition on_values A (f : nat -> nat -> A) x y := by_cases (fun x => by_cases (fun y => f (value x) (value y)) y) x.

Definition same := Eval compute in on_values eqn.
Definition plus := Eval compute in on_values (fun a b => residue (a + b)).
Definition times := Eval compute in on_values (fun a b => residue (a * b)).
Definition negative := times F10.
Definition inverse x := iter 9 (times x) F1.

(** * They are a field, by going through all cases *)

Lemma same_eqP : Equality.axiom same. Proof. by do 2!case; constructor. Qed.
Canonical F_eqType := EqType F (EqMixin same_eqP).
Arguments same_eqP {x y}.
Lemma valueK : cancel value residue. Proof. by case. Qed.
Canonical F_choiceType := ChoiceType F (CanChoiceMixin valueK).

Lemma mem_elements x : x \in elements. Proof. by case: x. Qed.

Lemma all_triples (f g : F -> F -> F -> F) :
  all (fun x => all (fun y => all (fun z => f x y z == g x y z) elements) elements) elements ->
  forall x y z, f x y z = g x y z.
Proof.
have each (P : pred F) x : all P elements -> P x by move/allP; apply; apply: mem_elements.
by move=> + x y z => /(each _ x) /(each _ y) /(each _ z) /eqP.
Qed.

Lemma plusA : associative plus. Proof. by apply: all_triples; vm_compute. Qed.
Lemma plusC : commutative plus. Proof. by do 2!case. Qed.
Lemma plus0 : left_id F0 plus. Proof. by case. Qed.
Lemma plusN : left_inverse F0 negative plus. Proof. by case. Qed.
Canonical F_zmodType := ZmodType F (ZmodMixin plusA plusC plus0 plusN).

Lemma timesA : associative times. Proof. by apply: all_triples; vm_compute. Qed.
Lemma timesC : commutative times. Proof. by do 2!case. Qed.
Lemma times1 : left_id F1 times. Proof. by case. Qed.
Lemma timesD : left_distributive times plus. Proof. by apply: all_triples; vm_compute. Qed.
Canonical F_ringType := RingType F (ComRingMixin timesA timesC times1 timesD isT).
Canonical F_comRingType := ComRingType F timesC.

Lemma inverseP : GRing.Field.axiom inverse. Proof. by case. Qed.
Definition F_unitMixin := FieldUnitMixin inverseP erefl.
Canonical F_unitRingType := UnitRingType F F_unitMixin.
Canonical F_comUnitRingType := [comUnitRingType of F].
Lemma F_field : GRing.Field.mixin_of F_unitRingType. Proof. by []. Qed.
Canonical F_idomainType := IdomainType F (FieldIdomainMixin F_field).
Canonical F_fieldType := FieldType F F_field.

Local Open Scope ring_scope.

Lemma sameE x y : same x y = (x == y). Proof. by []. Qed.
Lemma plus_add x y : plus x y = x + y. Proof. by []. Qed.
Lemma times_mul x y : times x y = x * y. Proof. by []. Qed.
Lemma char11 : 11%N \in [char F]. Proof. by []. Qed.
Lemma natr_value x : (value x)%:R = x. Proof. by case: x. Qed.

(* Sorting makes one list of all the orders of some shots. *)
Definition before x y := (value x <= value y)%N.

(** * The plane *)

(* A line is a direction and a shot, and a point is a start and a velocity. *)
Definition line := (F * F)%type.
Definition point := (F * F)%type.
Definition points : seq point := [seq (a, v) | v <- rev elements, a <- elements].
Definition place d (P : point) := let: (a, v) := P in plus a (times v d).
Definition on (P : point) (l : line) := let: (d, s) := l in same (place d P) s.
Definition covering (lines : seq line) := forall P, has (on P) lines.

Lemma onE P l : on P l = (P.1 + P.2 * l.1 == l.2). Proof. by case: P; case: l. Qed.
