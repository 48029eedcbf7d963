(* Functions on lists for the programs that Coq runs. *)
From mathcomp Require Import all_ssreflect.
Set Implicit Arguments. Unset Strict Implicit.

(* The same as [all], but it stops at the first failure: Coq evaluates both sides of an &&. *)
Fixpoint every A (f : A -> bool) x := if x is a :: x' then if f a then every f x' else false else true.

Fixpoint map2 A B C (f : A -> B -> C) (x : seq A) (y : seq B) :=
  if x is a :: x' then if y is b :: y' then f a b :: map2 f x' y' else [::] else [::].

Definition table A n (f : nat -> nat -> A) := mkseq (fun i => mkseq (f i) n) n.

Lemma everyE A (f : A -> bool) x : every f x = all f x.
Proof. by elim: x => //= a x ->. Qed.

Lemma map2E I A B C (f : A -> B -> C) (g : I -> A) h x :
  map2 f (map g x) (map h x) = [seq f (g i) (h i) | i <- x].
Proof. by elim: x => //= a x ->. Qed.

Lemma map2_table A B C (f : A -> B -> C) n g h :
  map2 (map2 f) (table n g) (table n h) = table n (fun i j => f (g i j) (h i j)).
Proof. by rewrite map2E; apply: eq_map => i; rewrite map2E. Qed.

(* Each way to choose one of the options of every key. It stops at a key that has none. *)
Fixpoint choices I A (options : I -> seq A) (keys : seq I) : seq (seq A) :=
  if keys is i :: rest then
    let firsts := options i in
    if firsts is [::] then [::] else let tails := choices options rest in [seq x :: r | x <- firsts, r <- tails]
  else [:: [::]].

Lemma choicesP I (A : eqType) (options : I -> seq A) keys xs :
  all2 (fun i x => x \in options i) keys xs -> xs \in choices options keys.
Proof.
elim: keys xs => [|i keys IH] [|x xs] // /andP [xin /IH rest]; rewrite /choices -/choices.
by case: (options i) xin => // y ys xin; apply: allpairs_f.
Qed.

Lemma choices_map I (A : eqType) (options : I -> seq A) f keys :
  (forall i, f i \in options i) -> map f keys \in choices options keys.
Proof. by move=> fin; apply: choicesP; elim: keys => //= i keys ->; rewrite fin. Qed.

Lemma everyP (A : eqType) (f : pred A) xs x : every f xs -> x \in xs -> f x.
Proof. by rewrite everyE => /allP; apply. Qed.
