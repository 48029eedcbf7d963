(* The geometry of equality in Lemma A. Let 3h + 3 lines cover a projective plane of order 2h + 1, and let each have
   a profile of the table. Then all are long: otherwise none is, and the points do not add up. *)
From Reckon Require Import Sums Profiles.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Section Projective.
Variables (h : nat) (Line Point : finType) (holds : Line -> Point -> bool).
Definition degree X := \sum_l holds l X.

(* The profile of a line says how many other lines go through each of its points. It has h points to itself. *)
Definition has_profile l := exists2 profile, in_table h profile &
  forall f : nat -> nat, \sum_(X | holds l X) f (degree X).-1 = h * f 0 + \sum_(i <- profile) f i.

Hypotheses (h5 : 5 <= h) (lines : #|Line| = 3 * h + 3) (points : #|Point| = 4 * h * h + 6 * h + 3).
Hypothesis covered : forall X, exists l, holds l X.
Hypothesis meet : forall l l', l != l' -> exists X, forall Y, holds l Y && holds l' Y = (Y == X).
Hypothesis profiles : forall l, (forall X, holds l X -> degree X <= h + 2) -> has_profile l.
Variable base : Line.
Hypothesis base_short : forall X, holds base X -> degree X <= h + 1.

Let short l := exists2 c, c \in fives h & forall f : nat -> nat,
  \sum_(X | holds l X) f (degree X).-1 = h * f 0 + (2 + c) * f 1 + (h - 2 * c) * f 3 + c * f 5.

Let fivesP c : c \in fives h -> c = 0 \/ h = 8 /\ (c = 2 \/ c = 4).
Proof. by rewrite /fives; case: eqP => [->|_]; rewrite !inE; [case/or3P|] => /eqP; auto. Qed.

Let none l (P : pred nat) X : \sum_(X | holds l X) P (degree X).-1 = 0 -> holds l X -> ~~ P (degree X).-1.
Proof. by move=> + lX; rewrite (bigD1 X) //=; case: (P _). Qed.

Let short_degree l X : short l -> holds l X -> degree X \in [:: 1; 2; 4; 6].
Proof.
case=> c _ /(_ (fun d => d.+1 \notin [:: 1; 2; 4; 6])); rewrite !muln0 => sum lX.
by have := none (P := fun d => d.+1 \notin _) sum lX; rewrite negbK /degree (bigD1 l) //= lX.
Qed.

Let long_or_short l : has_profile l -> short l \/
  (exists2 X, holds l X & h + 1 < degree X) /\ forall X, holds l X -> ~~ three_or_five (degree X).-1.
Proof.
case=> profile + sums; rewrite /in_table; case: ifP => [long no35|_ /hasP [c cin same]]; [right | left].
  split=> [|X]; last first.
    by apply: (@none l three_or_five); rewrite (sums three_or_five) muln0 big1_seq // => i /(hasPn no35) /negbTE ->.
  case: (pickP (fun X => holds l X && (h + 1 < degree X))) => [X /andP [] ? ?|few]; first by exists X.
  case/hasP: long => i iin hi; have := sums (leq h.+1).
  rewrite (big_rem i iin) hi muln0 [X in X = _]big1 => [//|X lX].
  by move: (few X); rewrite lX /=; move: (degree X) => d; clear; lia.
exists c => // f; rewrite sums (perm_big _ same) !big_cat !big_nseq /= !iter_addn_0 !addnA.
by rewrite ![f _ * _]mulnC.
Qed.

Let all_but_long l : (forall X, holds l X -> degree X <= h + 1) -> short l.
Proof.
move=> few; have /long_or_short [//|[[X /few]]] : has_profile l; last by rewrite ltnNge => ->.
by apply: profiles => X /few /leq_trans; apply; rewrite leq_add2l.
Qed.

Let two_points X Y : X != Y -> \sum_(l | holds l X) holds l Y <= 1.
Proof.
move=> apart; rewrite big_mkcond (eq_bigr (fun l => holds l X && holds l Y : nat)) => [|l _]; last first.
  by case: (holds l X).
apply: sum_unique => l l' /andP [lX lY] /andP [l'X l'Y]; apply: contraNeq apart => /meet [Z only].
by move: (only X) (only Y); rewrite lX lY l'X l'Y => /esym /eqP-> /esym /eqP->.
Qed.

(* The lines through a point meet the base line in different points. *)
Let pencil X (P : pred Point) : h + 1 < degree X ->
  (forall l Y, holds l X -> holds l Y -> 0 < (degree Y).-1 -> P Y) -> degree X <= \sum_(Y | holds base Y) P Y.
Proof.
move=> many met; have off : ~~ holds base X by apply: contraL many => /base_short; rewrite -leqNgt.
apply: (@leq_trans (\sum_(Y | holds base Y) P Y * (\sum_(l | holds l X) holds l Y))); last first.
  apply: leq_sum => Y bY; rewrite -[X in _ <= X]muln1 leq_mul // two_points //.
  by apply: contraNneq off => ->.
under eq_bigr do rewrite big_distrr; rewrite exchange_big [X in _ <= X]big_mkcond; apply: leq_sum => l _.
case lX: (holds l X) => //; have other : l != base by apply: contraNneq off => <-.
have [Y /(_ Y)] := meet other; rewrite eqxx => /andP [lY bY]; rewrite (bigD1 Y) //= lY (met l) //.
by rewrite /degree (bigD1 base) // (bigD1 l) //= lY bY.
Qed.

(* The base line meets the others in h + 2 points, so no point is on more lines than that, and every line has a
   profile. If a point had just so many, its lines would be long, and would miss most of those h + 2 points. *)
Let all_short l : short l.
Proof.
have [c /fivesP few sums] := all_but_long base_short.
apply: all_but_long => X _; rewrite leqNgt; apply/negP=> many.
have listed l' : has_profile l'.
  apply: profiles => Y _; case: (leqP (degree Y) (h + 1)) => [/leq_trans|/(@pencil Y (fun Y => 0 < (degree Y).-1))].
    by apply; rewrite leq_add2l.
  by rewrite (sums (leq 1)) => /(_ _)/leq_trans; apply=> //; clear -few; lia.
pose P d := (0 < d) && ~~ three_or_five d; have := @pencil X (fun Y => P (degree Y).-1) many.
rewrite (sums P) /= => /(_ _)/wrap [l' Y l'X l'Y shared|]; last by move: (degree X) many; clear -few h5; lia.
rewrite /P shared; case: (long_or_short (listed l')) => [/short_degree /(_ l'X)|[_ /(_ Y l'Y)] //].
by rewrite !inE; move: (degree X) many; clear -h5; lia.
Qed.

Let by_lines (f : Point -> nat) : \sum_l \sum_(X | holds l X) f X = \sum_X degree X * f X.
Proof.
under eq_bigr do rewrite big_mkcond; rewrite exchange_big; apply: eq_bigr => X _.
by rewrite big_distrl; apply: eq_bigr => l _ /=; case: (holds l X); rewrite ?mul1n.
Qed.

(* A point on six lines is heavy. *)
Let heavy X := (degree X).-1 == 5.
Let load l := \sum_(X | holds l X) heavy X.

(* Share each point equally among its lines. We count in twelfths. *)
Let share l : load l \in fives h /\ \sum_(X | holds l X) 12 %/ (degree X).-1.+1 = 15 * h + 12 + 2 * load l.
Proof.
have [c cin sums] := all_short l; rewrite /load (sums (eq_op^~ 5)) (sums (fun d => 12 %/ d.+1)) !muln0 muln1.
by split=> //; move: (fivesP cin); rewrite /divn /=; clear; lia.
Qed.

Let counted : 12 * (4 * h * h + 6 * h + 3) = (3 * h + 3) * (15 * h + 12) + 2 * (\sum_l load l).
Proof.
rewrite -points -lines mulnC -!sum_nat_const big_distrr -big_split -(eq_bigr _ (fun l _ => (share l).2)) by_lines.
apply: eq_bigr => X _; have [l /(short_degree (all_short l))] := covered X.
by rewrite !inE => /or4P [] /eqP->.
Qed.

Theorem no_short_line : False.
Proof.
have [h8|other] := eqVneq h 8; last first.
  move: counted; rewrite big1 => [|l _]; last by case/fivesP: (share l).1 => // -[/eqP]; rewrite (negbTE other).
  by have := leq_mul h5 (leqnn h); clear -h5; lia.
have sixty : \sum_l load l = 60 by move: counted; rewrite h8; move: (\sum_l _); clear; lia.
have ten : \sum_X heavy X = 10.
  apply/eqP; rewrite -(eqn_pmul2l (isT : 0 < 6)) -[6 * 10]sixty by_lines big_distrr; apply/eqP/eq_bigr => X _.
  by rewrite /heavy /=; case: (degree X) => //= d; case: eqP => [->|_]; rewrite ?muln0.
(* The six lines through a heavy point hold it six times, the other nine at most once, and an even number in all. *)
have around X : heavy X -> \sum_(l | holds l X) load l <= 14.
  move=> hX; have : 2 %| \sum_(l | holds l X) load l.
    by apply: dvdn_sum => l _; case/fivesP: (share l).1 => [|[_ []]] ->.
  suff : \sum_(l | holds l X) load l <= 15 by move: (\sum_(l | _) _); clear; lia.
  under eq_bigr do rewrite /load big_mkcond; rewrite exchange_big (bigD1 X) //=.
  move: ten; rewrite (bigD1 X) //= hX => -[nine]; rewrite -[15]/(6 + 9) -nine leq_add //.
    rewrite big_mkcond (eq_bigr (holds^~ X : _ -> nat)) => [|l _]; last by case: (holds l X).
    by move: hX; rewrite /heavy -/(degree X); case: (degree X) => //= d /eqP->.
  apply: leq_sum => Y; rewrite eq_sym => /two_points once; case: (heavy Y); last by rewrite big1 // => l; case: ifP.
  by apply: leq_trans once; apply: leq_sum => l _; case: ifP.
have : \sum_l load l * load l <= 140.
  under eq_bigr do rewrite {1}/load big_distrl big_mkcond /=.
  rewrite exchange_big -[140]/(10 * 14) -[in X in X * _]ten big_distrl; apply: leq_sum => X _.
  rewrite -big_mkcond -big_distrr /=.
  by case: (heavy X) (around X) => //; rewrite !mul1n; apply.
have : \sum_l 6 * load l <= \sum_l (load l * load l + 8).
  by apply: leq_sum => l _; case/fivesP: (share l).1 => [|[_ []]] ->.
by rewrite -big_distrr big_split sum_nat_const sixty lines h8 /=; move: (\sum_l _); clear; lia.
Qed.

End Projective.
