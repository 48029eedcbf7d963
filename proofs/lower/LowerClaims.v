(* The lower bounds of Submarine.v, whose tests use Coq's standard library, from the theorems of this folder. *)
From Coq Require Import ZArith.
From Reckon Require Import Submarine Game Terms Sums Lines Shapes Classes Moments Columns Variance.
From Reckon Require Kakeya Parity TwiceThree Searched.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Lemma sumE n f g : (forall i, i < n -> f i = g i) -> Submarine.sum n f = \sum_(i < n) g i.
Proof.
elim: n => [|n IH] same; first by rewrite big_ord0.
by rewrite big_ord_recr /= addnC same // IH // => i /ltnW /same.
Qed.

Lemma quotientE m d : Nat.div m d = m %/ d.
Proof. by case: d => [|d]; [rewrite divn0 | apply: divE]. Qed.

Lemma eqbE m n : Nat.eqb m n = (m == n). Proof. lia. Qed.
Lemma lebE m n : Nat.leb m n = (m <= n). Proof. lia. Qed.
Lemma ltbE m n : Nat.ltb m n = (m < n). Proof. lia. Qed.

Ltac translate := cbv zeta; rewrite ?(quotientE, gcdE, eqbE, lebE, ltbE) ?(multE, plusE, minusE).

Lemma coprime_pos m p : prime p -> coprime m p -> 0 < m.
Proof. by case: m; rewrite // /coprime gcd0n => pp /eqP p1; rewrite p1 in pp. Qed.

Lemma refutesP (test : nat -> nat -> nat -> nat -> bool) :
  (forall m p k L s, split_win m p k L s -> test m p (p ^ k) L -> False) -> refutes test.
Proof.
move=> never m p k L /primeE pp; rewrite gcdE powE plusE addn1 !multE => /eqP co passes.
have m0 := coprime_pos pp co.
apply/at_leastE/at_least_succ => [|s cover]; first by rewrite !muln_gt0 expn_gt0 m0 prime_gt0.
by apply: (never m p k L s) passes; split.
Qed.

Lemma meetingsE m p u L : 0 < p * u -> Submarine.meetings m p u L = Classes.meetings m (p * u) L.
Proof.
move=> q0; apply: (sumE (g := fun t => \sum_(t' < L) (t == t' %[mod p * u]) * shared m t t')) => t _.
apply: (sumE (g := fun t' => (t == t' %[mod p * u]) * shared m t t')) => t' _.
by rewrite !moduloE // eqbE gcdE; case: eqP; rewrite ?mul1n.
Qed.

Lemma rateE parts (m := List.fold_right Nat.mul 1 parts) :
  0 < m -> Kakeya.rate m (Submarine.rate parts).1 (Submarine.rate parts).2.
Proof.
rewrite {}/m; elim: parts => [_|r rest IH]; first exact: Kakeya.rate_one.
cbn [Submarine.rate List.fold_right]; rewrite (@sumE r _ (gcdn^~ r)) => [|d _]; last exact: gcdE.
translate; rewrite muln_gt0 => /andP [r0 m0]; case: ifP => // co.
exact: Kakeya.rate_product (Kakeya.rate_by_meetings _ r0) (IH m0).
Qed.

Lemma kakeya_holds parts : refutes (kakeya_test parts).
Proof.
apply: refutesP => m p k L s win; rewrite /kakeya_test eqbE !ltbE quotientE => /andP [/andP [/eqP mE y0]].
have := @rateE parts; rewrite /= mE => /(_ (m_pos win)) /(Kakeya.kakeya_bound win y0).
by rewrite leqNgt => /negP.
Qed.

Lemma blocking_holds : refutes blocking_test.
Proof.
apply: refutesP => m p k L s win; rewrite /blocking_test; translate => /andP [/andP [p2 short] early].
have few r : times L p r < p * p ^ k by rewrite ltn_divLR; move: (q_pos win) early; nia.
have /(full_by_pairs win) : 3 * times L p 0 + 1 < 4 * (p * p ^ k) by have := few 0; lia.
rewrite [X in _ <= X]big1 => [/(column_bound win p2)|r _]; last by rewrite leqNgt few.
by rewrite div0n /column_fits /blocking mul0n addn0 => /(leq_trans (leq_addr _ _)); rewrite leqNgt short.
Qed.

Lemma second_moment_holds : refutes second_moment_test.
Proof.
apply: refutesP => m p k L s win; rewrite /second_moment_test meetingsE ?(q_pos win) // !ltbE => /andP [p2].
by rewrite ltnNge (second_moment_bound win p2).
Qed.

Lemma column_too_shortE m p u L f : column_too_short m p u L f = ~~ column_fits m p u L f.
Proof.
rewrite /column_too_short (@sumE p _ (fun r => times L p r %/ u)) => [|r _]; last by rewrite !quotientE.
by rewrite ltbE !quotientE -ltnNge.
Qed.

Lemma column_holds : refutes column_test.
Proof.
apply: refutesP => m p k L s win; rewrite /column_test !column_too_shortE meetingsE ?(q_pos win) //.
rewrite (@sumE p _ (fun r => p * p ^ k <= times L p r)) => [|r _]; last by rewrite quotientE lebE.
rewrite !ltbE !quotientE => /orP [/andP [/andP [p2 short]]|/andP [p4]] /negP; apply.
  exact/(column_bound win p2)/(full_by_pairs win).
have p2 : 2 < p by lia.
apply: (column_bound win p2); rewrite !(multE, plusE, minusE) leq_divRL;
  last by rewrite !muln_gt0 (u_pos win); lia.
by rewrite mulnC -(addnK (m * m * (p ^ k * (6 * p - 4))) (_ * _)) leq_sub2r // (full_by_moment win).
Qed.

Lemma variance_holds : refutes variance_test.
Proof.
apply: refutesP => m p k L s win; have p0 := prime_gt0 (p_prime win).
rewrite /variance_test (@sumE m _ (fun d => gcdn d m * unlike p (gcdn d m))) => [|d _];
  last by rewrite gcdE !quotientE.
cbv zeta; rewrite moduloE ?quotientE ?eqbE; last by rewrite multE muln_gt0 (m_pos win).
case/andP=> /divnK; rewrite -/(unevenness m p) -[(p * p + _)%coq_nat]/(slope p) multE.
move: (L %/ _) => h LE; rewrite -LE in win; have := variance_bound win; cbv zeta.
by move: (p ^ k) (slope p) (unevenness m p) {win LE} => u c V; case: p p0 => // p _; rewrite subn1 succnK; lia.
Qed.

(* A strategy of N shots would hit no submarine twice. But one submarine is at the first two shots. *)
Lemma counting_holds N : 1 < N -> at_least N N.+1.
Proof.
move=> N1; have N0 := ltnW N1; apply: at_least_succ => s cover.
have twice : 0 < \plane_(a, v < N) on N 0 (s 0) a v * on N 1 (s 1) a v.
  by rewrite common_points // /shared gcd1n !modn1.
suff : N * N * 1 + \plane_(a, v < N) on N 0 (s 0) a v * on N 1 (s 1) a v <= N * N.
  by move: twice; move: (\sum_(v < N) _) => x; lia.
rewrite -plane_const -[X in _ <= X](plane_lines N s N0) -big_split; apply: leq_sum => -[v vN] _.
rewrite -big_split; apply: leq_sum => -[a aN] _ /=; have [t tN /eqP hit] := cover a v aN vN.
have := sum_term (fun t => on N t (s t) a v) tN; rewrite [on N t _ _ _]hit -/(lines N N s a v).
suff : on N 0 (s 0) a v + on N 1 (s 1) a v <= lines N N s a v by do 2!case: (on _ _ _ _ _).
by rewrite /lines (bigD1 (Ordinal N0)) // (bigD1 (Ordinal N1)) //= addnA leq_addr.
Qed.

(* The variance bound with h = 3539. The numbers are kept in binary, and out of the way of any computation. *)
Lemma million_holds k B : k = 5 -> Z.of_nat B = 1132481%Z -> at_least (10 ^ k.+1) B.
Proof.
move=> k5 BE; have uE : Z.of_nat (5 ^ k) = 3125%Z by rewrite k5.
have -> : 10 ^ k.+1 = 64 * (5 * 5 ^ k) by rewrite (expnMn 2 5) [5 ^ _]expnS {1}k5.
have [h hE] : exists h, Z.of_nat h = 3539%Z by exists 3539.
have -> : B = (h * (64 * 5)).+1 by lia.
apply: at_least_succ => s /(@SplitWin 64 5 k _ s isT isT isT) /variance_bound; cbv zeta.
have -> : unevenness 64 5 = 64 * 65.
  by rewrite /unevenness -(@sumE 64 _ (fun d => gcdn d 64 * unlike 5 (gcdn d 64)) (fun _ _ => erefl));
    vm_compute.
rewrite -[slope 5]/25; move: (5 ^ k) uE {k5 BE} => u uE.
by have := congr1 Z.square uE; have := congr1 Z.square hE;
  have := f_equal2 Z.mul uE hE; rewrite !Z.square_spec; lia.
Qed.

Lemma searched_hold bounds : all (fun bound => (0 < bound.1) && (bound \in Searched.bounds)) bounds ->
  forall N L, List.In (N, L) bounds -> f_at_least N L.
Proof.
move=> + N L; elim: bounds => // bound rest IH /andP [/andP [N0 hinted] /IH more] [e|/more //].
by rewrite e in N0 hinted; apply/(at_leastE N0)/Searched.bounds_hold.
Qed.

Theorem lower_bounds_hold : lower_bounds.
Proof.
split; [| exact: kakeya_holds | exact: blocking_holds | exact: second_moment_holds | exact: column_holds
  | exact: variance_holds | ..].
- by move=> N /leP N1; rewrite plusE addn1; apply/at_leastE/counting_holds; lia.
- move=> k; rewrite powE; apply: at_leastE => [|L s cover]; first by rewrite multE muln_gt0 expn_gt0.
  suff /Parity.parity_bound : split_win 3 2 k L s by lia.
  by split; rewrite // mulnA.
- move=> k; rewrite powE; apply: at_leastE => [|L s cover]; first by rewrite multE muln_gt0 expn_gt0.
  by apply: (@TwiceThree.twice_three_bound k L s); split; rewrite // !expnS !mulnA.
- rewrite powE; apply: at_leastE; first by rewrite expn_gt0.
  by apply: million_holds; last apply: Z2Nat.id.
by apply: searched_hold; vm_compute.
Qed.
