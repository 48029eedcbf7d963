(* Equations that the shots of a cover of the plane mod 11 satisfy. docs/exact-search.md has them
   under "Covers for a prime, by algebra".

   For the n lines a + v t = s of a cover, the product of the 1 + t x + s y has no term x^i y^k if
   both i and n - i - k lie in 1, ..., 10. For k = 1 that is an equation in the shots, and for k = 2
   one in their squares and products. *)
From Reckon Require Import Field.
From mathcomp Require Import all_ssreflect ssralg poly zify ring.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.
Local Open Scope ring_scope.

(** * The terms that vanish *)

Definition degrees n k := [seq i <- iota 1 10 | (i + k < n <= i + k + 10)%N].

(* The outer variable is y, and the inner one x. *)
Definition linear (t : F) : {poly F} := 1 + t%:P * 'X.
Definition in_xy (lines : seq line) : {poly {poly F}} := \prod_(l <- lines) ((linear l.1)%:P + l.2%:P%:P * 'X).

(* The outer variable is a, and the inner one v. *)
Definition in_av (lines : seq line) : {poly {poly F}} := \prod_(l <- lines) ('X + (l.1%:P * 'X - l.2%:P)%:P).

(* The two are one form of degree n in three variables, with a different variable set to 1. *)
Definition term lines j i : F := (in_av lines)`_j`_i.

Lemma term_cons l lines j i : term (l :: lines) j i =
  (if j is j'.+1 then term lines j' i else 0) + l.1 * (if i is i'.+1 then term lines j i' else 0)
  - l.2 * term lines j i.
Proof.
rewrite /term /in_av big_cons mulrDl !coefD coefXM coefCM mulrBl coefB -mulrA !coefCM coefXM addrA.
by case: j => [|j]; case: i => [|i]; rewrite /= ?coef0.
Qed.

Lemma in_xy_cons l lines k i : (in_xy (l :: lines))`_k`_i = (in_xy lines)`_k`_i +
  l.1 * (if i is i'.+1 then (in_xy lines)`_k`_i' else 0) + l.2 * (if k is k'.+1 then (in_xy lines)`_k'`_i else 0).
Proof.
rewrite /in_xy big_cons mulrDl -mulrA !coefD !coefCM /linear mulrDl mul1r coefD -mulrA coefCM !coefXM.
by case: k => [|k]; case: i => [|i]; rewrite /= ?coef0.
Qed.

Lemma high_av lines j i : (size lines < j + i)%N -> term lines j i = 0.
Proof.
elim: lines j i => [|l lines IH] [|j] [|i] //= high; try by rewrite /term /in_av big_nil coef1 coefMn coef1.
all: by rewrite term_cons !IH ?mulr0 ?addr0 //; clear -high; lia.
Qed.

Lemma high_xy lines k i : (size lines < k + i)%N -> (in_xy lines)`_k`_i = 0.
Proof.
elim: lines k i => [|l lines IH] [|k] [|i] //= high; try by rewrite /in_xy big_nil coef1 coefMn coef1.
all: by rewrite in_xy_cons !IH ?mulr0 ?addr0 //; clear -high; lia.
Qed.

Lemma same_terms lines j i k : size lines = (j + i + k)%N -> (in_xy lines)`_k`_i = (-1) ^+ k * term lines j i.
Proof.
elim: lines j i k => [[|//] [|//] [|//] _|l lines IH j i k /= n]; first by rewrite /term /in_av /in_xy !big_nil mul1r.
rewrite in_xy_cons term_cons mulrBr mulrDr; congr (_ + _ + _).
- by case: j n => [|j] n; [rewrite mulr0 high_xy | apply: IH] => //; clear -n; lia.
- by rewrite mulrCA; case: i n => [|i] n; rewrite ?mulr0 // (IH j) //; clear -n; lia.
case: k n => [|k] n; first by rewrite high_av ?mulr0 //; clear -n; lia.
by rewrite (IH j) ?exprS; [ring | clear -n; lia].
Qed.

(* Since x^11 = x, a polynomial of degree at most 20 that is zero everywhere has its terms in pairs
   that cancel. This reads such a pair off the values. *)
Lemma pair_of_terms (f : {poly F}) j : (size f <= 21)%N -> (0 < j <= 10)%N ->
  \sum_(x <- elements) x ^+ (10 - j) * f.[x] = - (f`_j + f`_(j + 10)).
Proof.
move=> short range; under eq_bigr do rewrite (horner_coef_wide _ short) mulr_sumr.
have power_sum (e : 'I_21) : \sum_(x <- elements) x ^+ (10 - j) * x ^+ e =
    - ((e == j :> nat)%:R + (e == j + 10 :> nat)%N%:R).
  have /allP /(_ j) : all (fun j => all (fun e => foldr (fun x y => x ^+ (10 - j) * x ^+ e + y) 0 elements ==
      - ((e == j)%:R + (e == j + 10)%N%:R)) (iota 0 21)) (iota 1 10) by vm_compute.
  by rewrite mem_iota => /(_ range) /allP /(_ e); rewrite mem_iota unlock => /(_ (ltn_ord e)) /eqP.
rewrite exchange_big; under eq_bigr do under eq_bigr do rewrite mulrCA.
under eq_bigr do rewrite -mulr_sumr power_sum mulrN mulrDr !mulr_natr !mulrb.
have [low high] : (j < 21 /\ j + 10 < 21)%N by clear -range; lia.
by rewrite sumrN big_split -!big_mkcond (big_pred1 (Ordinal low)) // (big_pred1 (Ordinal high)).
Qed.

Lemma zero_pair (f : {poly F}) j : (forall e, (20 < e)%N -> f`_e = 0) -> (0 < j <= 10)%N ->
  (forall x, f.[x] = 0) -> f`_j + f`_(j + 10) = 0.
Proof.
move=> /leq_sizeP short range zero; apply: oppr_inj; rewrite -pair_of_terms // big1 // => x _.
by rewrite zero mulr0.
Qed.

Theorem vanishing_term lines k i : covering lines -> (size lines <= 20)%N -> (k < 10)%N ->
  i \in degrees (size lines) k -> (in_xy lines)`_k`_i = 0.
Proof.
move=> cover few k10; rewrite mem_filter mem_iota => range; set j := (size lines - i - k)%N.
have n : size lines = (j + i + k)%N by rewrite /j; clear -range; lia.
have {range} [irange jrange] : (0 < i <= 10 /\ 0 < j <= 10)%N by clear -range n; lia.
move: j n jrange => j n jrange.
have high j' i' : (j + i + k < j' + i')%N -> (in_av lines)`_j'`_i' = 0 by rewrite -n; apply: high_av.
have high_a j' : (20 < j')%N -> (in_av lines)`_j' = 0.
  by move=> big; apply/polyP => i'; rewrite coef0 high //; clear -big few n; lia.
(* First a is summed away, for each v, and then v. *)
have /(zero_pair _ irange) : forall v, ((in_av lines)`_j + (in_av lines)`_(j + 10)).[v] = 0.
  move=> v; have := @zero_pair (map_poly (horner_eval v) (in_av lines)) j _ jrange.
  rewrite hornerD !coef_map; apply=> [e /high_a zero|a]; first by rewrite coef_map zero raddf0.
  have /hasP [l lin] := cover (a, v); rewrite onE => /eqP /= hit.
  rewrite rmorph_prod horner_prod (big_rem l) //= rmorphD /= map_polyX map_polyC /= horner_evalE.
  by rewrite !(hornerD, hornerN, hornerM, hornerC, hornerX) addrA (mulrC l.1) hit subrr mul0r.
rewrite (same_terms n) /term !coefD !(high _ (i + 10)%N) ?(high (j + 10)%N) ?addr0; try by clear -k10; lia.
by move=> ->; rewrite ?mulr0 // => e big; rewrite coefD !high //; clear -big few n; lia.
Qed.

(** * The terms in y and y^2 *)

(* Modulo x^11, the inverse of 1 + d x is its tenth power. So [weight ts ds i] is the coefficient
   of x^i in the product of the 1 + t x, divided by that of the 1 + d x. *)
Definition first_terms (ts : seq F) : seq F :=
  foldr (fun t cs => mkseq (fun i => cs`_i + t * if i is i'.+1 then cs`_i' else 0) 11) [:: 1] ts.
Definition weight ts ds i := (first_terms (flatten (map (nseq 10) ds) ++ ts))`_i.

Definition over d := linear d ^+ 10.

Lemma weightE ts ds i : (i < 11)%N -> weight ts ds i = (\prod_(d <- ds) over d * \prod_(t <- ts) linear t)`_i.
Proof.
have -> : \prod_(d <- ds) over d = \prod_(t <- flatten (map (nseq 10) ds)) linear t.
  by rewrite big_flatten big_map; apply: eq_bigr => d _; rewrite big_nseq iter_mulr_1.
rewrite -big_cat /weight [in RHS]/=; elim: (_ ++ _) i => [|t rest IH] i small.
  by rewrite big_nil coef1; case: i {small} => [|[]].
rewrite big_cons [linear t]/linear mulrDl mul1r -mulrA coefD coefCM coefXM nth_mkseq // IH //.
by case: i small => // i /ltnW /IH ->.
Qed.

Lemma overK d : linear d * over d = 1 + d%:P ^+ 11 * 'X^11.
Proof.
by rewrite -exprS exprDn_char ?expr1n ?exprMn // pnatE // (rmorph_char [rmorphism of polyC] char11).
Qed.

Section Terms.
Variable lines : seq line.
Let ts := map fst lines.
Let A := \prod_(t <- ts) linear t.
Let S1 := \sum_(l <- lines) l.2%:P * over l.1.
Let S2 := \sum_(l <- lines) (l.2%:P * over l.1) ^+ 2.

(* The product is A times that of the 1 + s y / (1 + t x), but for multiples of x^11. *)
Lemma low_terms : exists g1 g2, [/\ (in_xy lines)`_0 = A, (in_xy lines)`_1 = S1 * A + g1 * 'X^11
  & (in_xy lines)`_2 *+ 2 = (S1 * S1 - S2) * A + g2 * 'X^11].
Proof.
rewrite /A /S1 /S2 /ts big_map /in_xy; elim: lines => [|[t s] rest [g1 [g2 [e0 e1 e2]]]].
  by exists 0, 0; rewrite !big_nil !coef1 /=; split; ring.
have step (f y : {poly F}) (G : {poly {poly F}}) k :
    ((f%:P + y%:P * 'X) * G)`_k = f * G`_k + y * if k is k'.+1 then G`_k' else 0.
  by rewrite mulrDl -mulrA coefD !coefCM coefXM; case: k.
rewrite !big_cons !step /= mulrnDl -[(linear t * _) *+ 2]mulrnAr e0 e1 e2.
move: (\prod_(l <- rest) linear l.1) (\sum_(l <- rest) l.2%:P * over l.1) (\sum_(l <- rest) _ ^+ 2) => B T1 T2.
have := overK t; move: (linear t) (over t) (t%:P ^+ 11) ('X^11) s%:P => f u c z y inverse.
have one : y = y * (f * u - c * z) by rewrite inverse addrK mulr1.
exists (f * g1 - y * c * B), (f * g2 + (y * g1 - y * c * T1 * B) *+ 2); split; first by ring.
  by rewrite {1}one; ring.
by rewrite (mulrDr y) {1}one; ring.
Qed.

Hypotheses (cover : covering lines) (few : (size lines <= 20)%N).

Let low k i : i \in degrees (size lines) k -> (i < 11)%N.
Proof. by rewrite mem_filter mem_iota => /and3P []. Qed.

Theorem first_equation i : i \in degrees (size lines) 1 -> \sum_(l <- lines) l.2 * weight ts [:: l.1] i = 0.
Proof.
move=> iin; have [g1 [_ [_ e _]]] := low_terms.
rewrite -[RHS](vanishing_term cover few _ iin) // e coefD coefMXn (low iin) addr0 mulr_suml coef_sum.
by apply: eq_bigr => l _; rewrite weightE ?(low iin) // big_seq1 -mulrA coefCM.
Qed.

Theorem second_equation i : i \in degrees (size lines) 2 ->
  \sum_(l <- lines) l.2 ^+ 2 * weight ts [:: l.1; l.1] i =
  \sum_(l <- lines) l.2 * \sum_(l' <- lines) l'.2 * weight ts [:: l.1; l'.1] i.
Proof.
move=> iin; have [_ [g2 [_ _ /(congr1 (coefp i))]]] := low_terms.
rewrite /= coefMn (vanishing_term cover few _ iin) // mul0rn coefD coefMXn (low iin) addr0 mulrBl coefB.
have pair (l l' : line) : (l.2%:P * over l.1 * (l'.2%:P * over l'.1) * A)`_i =
    l.2 * (l'.2 * weight ts [:: l.1; l'.1] i).
  rewrite weightE ?(low iin) // big_cons big_seq1 -/A -!coefCM.
  by congr (fun f : {poly F} => f`_i); move: (over _) (over _) => u u'; ring.
move/esym/subr0_eq; rewrite /S2 {1}/S1 !mulr_suml !coef_sum => e.
apply: etrans (etrans (esym e) _); apply: eq_bigr => l _; first by rewrite [RHS]pair mulrA.
rewrite /S1 mulr_sumr [RHS]mulr_sumr mulr_suml coef_sum.
by apply: eq_bigr => l' _; apply: pair.
Qed.
End Terms.
