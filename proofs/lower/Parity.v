(* The parity bound. For q = 2^(k+1), each class is full at the even times or at the odd ones. Weights on the
   classes of one parity show how many times of that parity there must be. *)
From Reckon Require Import Sums Lines Shapes Classes.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Section Weights.
Variables (m k L : nat) (s : nat -> nat).
Hypothesis win : split_win m 2 k L s.
Local Notation q := (2 * 2 ^ k).

Lemma full_parity a v : q <= hits m L s 2 a v 0 \/ q <= hits m L s 2 a v 1.
Proof.
case: (class_shape win a v) => [[|[|r]] //|E le|]; [by left | by right | |]; rewrite !big_ord_recr !big_ord0 /=.
  by move: (le 0) (le 1); nia.
by case: (k) => // j _; rewrite /large expnS; lia.
Qed.

(* The lines of parity r must collect q times the total weight. *)
Theorem weights_bound r (w : nat -> nat -> nat) (heaviest : nat -> nat) : r < 2 ->
  (forall a v, a < m -> v < m -> 0 < w a v -> q <= hits m L s 2 a v r) ->
  (forall t x, \plane_(a, v < m) w a v * on m t x a v <= heaviest t) ->
  q * (\plane_(a, v < m) w a v) <= \sum_(i < times L 2 r) heaviest (r + 2 * i).
Proof.
move=> r2 full light; apply: leq_trans (leq_sum _ (fun (i : 'I__) _ => light (r + 2 * i) (s (r + 2 * i)))).
rewrite -(plane_sum _ _ (fun a v i => w a v * on m (r + 2 * i) (s (r + 2 * i)) a v)) big_distrr.
apply: leq_sum => v _; rewrite /= big_distrr; apply: leq_sum => a _; rewrite /= -big_distrr -hitsE //=.
by case: (w a v) (full a v (ltn_ord a) (ltn_ord v)) => [|n];
  [rewrite muln0 | rewrite [q * _]mulnC leq_pmul2l //; apply].
Qed.

End Weights.

(** * The nine classes mod 3. Entry 3 v + a of a list belongs to the class (a, v). *)

Definition at_class (w : seq nat) a v := nth 0 w (3 * v + a).

(* A whole column, and the two forms of the manual. *)
Definition forms :=
  [:: [:: 4; 4; 4; 0; 0; 0; 0; 0; 0]; [:: 2; 3; 0; 2; 3; 0; 2; 0; 0]; [:: 0; 0; 2; 0; 0; 2; 4; 4; 0]].

(* The images of a form under the 54 maps (a, v) -> (u a + b + c v, v + d). *)
Definition images w :=
  [seq mkseq (fun i => at_class w (((g %/ 27 + 1) * i + g + g %/ 3 * (i %/ 3)) %% 3)
    ((i %/ 3 + g %/ 9) %% 3)) 9 | g <- iota 0 54].

Definition weightings := Eval vm_compute in undup (flatten (map images forms)).

Definition line_weight w t x :=
  sumn [seq sumn [seq at_class w a v * on 3 t x a v | a <- iota 0 3] | v <- iota 0 3].
Definition heaviest w t := foldr maxn 0 [seq line_weight w (t %% 3) x | x <- iota 0 3].

Lemma weightings_light : all (fun w => [&&
  sumn [seq sumn [seq at_class w a v | a <- iota 0 3] | v <- iota 0 3] == 12,
  all (fun t => heaviest w t <= 6) (iota 0 3) & heaviest w 0 + heaviest w 1 + heaviest w 2 <= 16]) weightings.
Proof. by vm_compute. Qed.

Definition one_colour (colours : seq bool) c w :=
  all (fun i => (0 < nth 0 w i) ==> (nth c colours i == c)) (iota 0 9).

Fixpoint colourings n :=
  if n is n.+1 then [seq c :: rest | c <- [:: false; true], rest <- colourings n] else [:: [::]].

Lemma every_colouring colours : colours \in colourings (size colours).
Proof. by elim: colours => // c rest IH; apply: (allpairs_f cons) => //; case: c. Qed.

Lemma some_weighting : all (fun colours =>
  has (fun w => one_colour colours false w || one_colour colours true w) weightings) (colourings 9).
Proof. vm_cast_no_check (erefl true). Qed.

Lemma sum_threes n (f : nat -> nat) : (forall i, f i + f i.+1 + f i.+2 <= 16) -> (forall i, f i <= 6) ->
  3 * (\sum_(i < n) f i) <= 16 * n + 4.
Proof.
move=> three one; elim/ltn_ind: n => -[|[|[|n]]] IH; rewrite ?big_ord_recr ?big_ord0 //=;
  try by move: (one 0) (one 1); lia.
by have := IH n (leqW (leqnSn _)); have := three n; set S := \sum_(i < n) _; lia.
Qed.

Theorem parity_bound k L s : split_win 3 2 k L s -> 9 * 2 ^ k <= L + 1.
Proof.
move=> win; pose colours := mkseq (fun i => 2 * 2 ^ k <= hits 3 L s 2 (i %% 3) (i %/ 3) 1) 9.
have [w listed [c same]] : exists2 w, w \in weightings & exists c, one_colour colours c w.
  by have /hasP [w ? /orP [] ?] := allP some_weighting _ (every_colouring colours); exists w => //; eauto.
case/and3P: (allP weightings_light w listed) => /eqP total /allP each round.
have hE t : heaviest w t = heaviest w (t %% 3) by rewrite /heaviest modn_mod.
suff : 2 * 2 ^ k * 12 <= \sum_(i < times L 2 c) heaviest w (c + 2 * i).
  suff : 3 * (\sum_(i < times L 2 c) heaviest w (c + 2 * i)) <= 16 * times L 2 c + 4.
    by set S := \sum_(i < _) _; rewrite /times; lia.
  apply: (sum_threes _ (f := fun i => heaviest w (c + 2 * i))) => i;
    last by rewrite hE each // mem_iota ltn_mod.
  have [-> ->] : c + 2 * i.+1 = c + 2 * i + 2 /\ c + 2 * i.+2 = c + 2 * i + 4 by lia.
  move: (c + _) => t; rewrite (hE t) (hE (t + 2)) (hE (t + 4)) -!(modnDml t).
  by move: (t %% 3) (ltn_mod t 3) => [|[|[|]]] // _; rewrite /modn /=; lia.
rewrite -total sum_listed; under eq_bigr do rewrite sum_listed.
apply: (weights_bound (m := 3) (s := s) (w := at_class w)) => [|a v a3 v3 pos|t x]; first by case: (c).
  have i9 : 3 * v + a < 9 by lia.
  move/allP/(_ (3 * v + a)): same; rewrite mem_iota pos nth_mkseq // => /(_ i9) /eqP.
  have [-> ->] : (3 * v + a) %% 3 = a /\ (3 * v + a) %/ 3 = v by lia.
  by case: (full_parity win a v); case: (c) => //= ->.
apply: leq_trans (_ : line_weight w (t %% 3) (x %% 3) <= _).
  rewrite /line_weight sum_listed; apply: leq_sum => v _; rewrite sum_listed; apply: leq_sum => a _.
  by rewrite (on_mod _ (modn_mod t 3) erefl erefl) /on modn_mod.
by rewrite /heaviest /=; move: (x %% 3) (ltn_mod x 3) => [|[|[|]]] // _; lia.
Qed.
