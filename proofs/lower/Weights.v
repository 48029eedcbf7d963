(* The weights bound, for q = 2^(k+1). A winning strategy colours each class with a parity at which it is full. A
   parity that falls short of some weights is not the colour of all the classes of positive weight. We are given
   the weights, and confirm that with their images they rule out every colouring. *)
From Reckon Require Import Sums Lines Classes Parity.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * Families of sets *)

(* A set of classes is a list of bits. A family of sets is a tree, which parts those that lack the first class
   from those that have it. [Always] has the empty set. *)
Inductive family := Never | Always | Split of family & family.

(* Some set of the family lies within the given one. *)
Fixpoint inside f bits :=
  match f, bits with
  | Always, _ => true
  | Split lack own, bit :: bits => inside lack bits || bit && inside own bits
  | _, _ => false
  end.

(* The family of one set, that of the classes of positive weight. *)
Fixpoint single A (w : A -> nat) classes :=
  if classes is c :: classes then
    let f := single w classes in if w c is _.+1 then Split Never f else if f is Always then Always else Split f Never
  else Always.

Fixpoint union f g :=
  match f, g with
  | Never, _ | Split _ _, Always => g
  | Split lack own, Split lack' own' => Split (union lack lack') (union own own')
  | _, _ => f
  end.

(* What is left of the family, when the first class does or does not have its colour. *)
Definition given (bit : bool) f := if f is Split lack own then if bit then union lack own else lack else f.

(* However n classes are coloured, a set of [even] is all even or a set of [odd] is all odd. *)
Fixpoint rule_out n even odd :=
  match even, odd, n with
  | Always, _, _ | _, Always, _ => true
  | _, _, n.+1 =>
    if rule_out n (given true even) (given false odd) then rule_out n (given false even) (given true odd) else false
  | _, _, 0 => false
  end.

Lemma inside_single A (w : A -> nat) (move : A -> A) (colour : A -> bool) x :
  inside (single w (map move x)) (map colour x) -> all (fun a => (0 < w (move a)) ==> colour a) x.
Proof.
elim: x => //= a x; case: (w _) => /= [|_ IH /andP [-> /IH] //].
by case: (single _ _) => [||lack own] IH //; cbn [inside]; rewrite andbF orbF.
Qed.

Lemma inside_union f g bits : inside (union f g) bits = inside f bits || inside g bits.
Proof.
elim: f g bits => [||lack IH own IH'] [||lack' own'] [|bit bits] //=; rewrite ?orbF ?orbT //.
by rewrite IH IH' andb_orr orbACA.
Qed.

Lemma inside_given bit f bits : inside (given bit f) bits = inside f (bit :: bits).
Proof. by case: f bit => //= lack own []; rewrite ?inside_union ?orbF. Qed.

Lemma rule_outP bits even odd : rule_out (size bits) even odd -> inside even bits || inside odd (map negb bits).
Proof.
elim: bits even odd => [[||? ?] [||? ?] //|bit bits IH even odd ruled].
suff : rule_out (size bits) (given bit even) (given (~~ bit) odd) by move/IH; rewrite !inside_given.
have always n f : rule_out n Always f * rule_out n f Always by case: n; case: f.
by case: even odd bit ruled => [||? ?] [||? ?] []; rewrite ?always //=; case: ifP.
Qed.

(** * Weights *)

Section Weights.
Variables (m q L : nat).
Local Notation pairs := (pairs m).

(* Entry v m + a of a list of weights belongs to the class (a, v). It is quicker to find in a list of columns. *)
Definition weight (w : seq nat) := let columns := reshape (nseq m m) w in
  fun '(a, v) => nth 0 (nth [::] columns v) a.

Definition line_list := mkseq (fun d => mkseq (fun x => [seq c <- pairs | on m d x c.1 c.2]) m) m.

Definition falls_short (lines : seq (seq (seq (nat * nat)))) r (w : nat * nat -> nat) :=
  let heaviest := [seq foldr maxn 0 [seq sumn (map w line) | line <- parallel] | parallel <- lines] in
  sumn [seq nth 0 heaviest ((r + 2 * i) %% m) | i <- iota 0 (times L 2 r)] < q * sumn (map w pairs).

(* A map that keeps lines is made of one that turns the directions, after which the weights must be weighed
   afresh, and one that keeps them. Each is given as the list of the images of the classes. *)
Definition turns := [seq map (moved m 0 y 1 0 z) pairs | y <- iota 0 m, z <- units m].
Definition shifts := [seq map (moved m c.1 0 u c.2 u) pairs | u <- units m, c <- pairs].

(* Sets of classes that cannot all have the colour r. *)
Definition unfilled weightings r :=
  let lines := line_list in let turns := turns in let shifts := shifts in
  let images := [seq weight (map w turn) | w <- map weight weightings, turn <- turns] in
  foldr (fun w f => foldr (fun shift => union (single w shift)) f shifts) Never
    (filter (falls_short lines r) images).

Definition weights_test weightings := rule_out (size pairs) (unfilled weightings 0) (unfilled weightings 1).

End Weights.

Section Bound.
Variables (m k L : nat) (s : nat -> nat).
Hypothesis win : split_win m 2 k L s.
Local Notation q := (2 * 2 ^ k).
Local Notation pairs := (pairs m).
Let m0 := m_pos win.

Lemma shifted_short r w u b c (w' := fun x => w (moved m b 0 u c u x)) : r < 2 -> coprime m u ->
  falls_short m q L (line_list m) r w -> ~ forall x, x \in pairs -> 0 < w' x -> q <= hits m L s 2 x.1 x.2 r.
Proof.
move=> r2 unit + full; rewrite /falls_short; set heaviest := map _ (line_list m).
rewrite sum_listed sum_pairs -(plane_moved m0 b 0 c w unit unit) ltnNge => /negP; apply.
apply: (weights_bound (s := s) (w := fun a v => w' (a, v)) (heaviest := fun t => nth 0 heaviest (t %% m))) => //.
  by move=> a v am vm; apply: (full (a, v)); rewrite mem_pairs am.
move=> t x; pose x' := (b + c * t + x * u) %% m; pose f y := w y * on m (t %% m) x' y.1 y.2.
rewrite (@plane_eq m (fun a v => w' (a, v) * on m t x a v) (fun a v => f (moved m b 0 u c u (a, v)))) => [|a v];
  last first.
  by rewrite /f (on_mod _ (modn_mod t m) erefl erefl) -(on_shifted m0 b c t x (a, v) unit) /on modn_mod.
rewrite plane_moved // -sum_pairs (nth_map [::]) ?size_mkseq ?nth_mkseq ?ltn_pmod // foldrE !big_map.
rewrite (big_rem x') ?mem_iota ?ltn_pmod //= (leq_trans _ (leq_maxl _ _)) // !sumnE !big_map big_filter.
by rewrite [X in _ <= X]big_mkcond; apply: leq_sum => y _; rewrite /f; case: on; rewrite ?muln1 ?muln0.
Qed.

Lemma unfilledP weightings r (colour : nat * nat -> bool) : r < 2 ->
  (forall x, colour x -> q <= hits m L s 2 x.1 x.2 r) -> ~~ inside (unfilled m q L weightings r) (map colour pairs).
Proof.
move=> r2 full; rewrite /unfilled; elim: (flatten _) => //= w ws; case: ifP => //= short.
move: (foldr _ _ _) => f none; have : {subset shifts m <= shifts m} by [].
elim: {1 3}(shifts m) => //= shift rest IH listed; rewrite inside_union negb_or IH ?andbT => [|g gin]; last first.
  by rewrite listed // inE gin orbT.
have /allpairsP [[u c] [+ _ ->]] := listed _ (mem_head _ _); rewrite mem_filter => /andP [unit _].
apply/negP=> /inside_single /allP all_coloured; apply: (shifted_short (b := c.1) (c := c.2) r2 unit short).
by move=> x /all_coloured /implyP coloured /coloured /full.
Qed.

Theorem weights_refute weightings : ~~ weights_test m q L weightings.
Proof.
pose even x := q <= hits m L s 2 x.1 x.2 0.
apply/negP; rewrite /weights_test -(size_map even) => /rule_outP; apply/negP.
rewrite -map_comp negb_or !unfilledP // => x /=.
by case: (full_parity win x.1 x.2); rewrite /even => ->.
Qed.

End Bound.
