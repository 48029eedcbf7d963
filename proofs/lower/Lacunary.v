(* What the gap says of a cover of the plane mod q. A profile e says that e r of the lines have a direction
   that is r mod p. *)
From Reckon Require Import RingTest PrimePower Sums.
From mathcomp Require Import all_ssreflect ssralg poly polydiv zmodp zify ring.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.

Section Lacunary.
Local Open Scope ring_scope.
Variable p : nat.
Hypothesis pp : prime p.
Implicit Types (e : nat -> nat) (F G H : {poly 'F_p}).

Let p1 : (1 < p)%N. Proof. exact: prime_gt1. Qed.
Let ch : p \in [char {poly 'F_p}]. Proof. exact: (rmorph_char [rmorphism of polyC] (char_Fp pp)). Qed.
Let z r : {poly 'F_p} := 'X + r%:R%:P.
Let total e := (\sum_(r < p) e r)%N.

Definition product e := \prod_(r < p) z r ^+ e r.
Definition lacunary q e := forall j, (total e < q + j)%N -> (j < q)%N -> (product e)`_j = 0.

Let zE r : z r = 'X - (- r%:R)%:P. Proof. by rewrite polyCN opprK. Qed.

Let product_monic e : product e \is monic.
Proof. by apply: monic_prod => r _; rewrite monic_exp // zE monicXsubC. Qed.

Let size_product e : size (product e) = (total e).+1.
Proof.
rewrite /product /total; elim/big_rec2: _ => [|r n F _ sF]; first exact: size_poly1.
rewrite zE size_monicM ?monic_exp ?monicXsubC -?size_poly_eq0 ?sF // size_exp_XsubC; lia.
Qed.

Let top e : (product e)`_(total e) = 1.
Proof. by have /monicP := product_monic e; rewrite lead_coefE size_product. Qed.

Let productD e e1 e2 : (forall r, r < p -> e r = e1 r + e2 r)%N ->
  product e = product e1 * product e2 /\ total e = (total e1 + total e2)%N.
Proof. by move=> sum; split; rewrite -big_split; apply: eq_bigr => r _; rewrite sum ?exprD. Qed.

Lemma lacunary_total q e : lacunary q e -> (q <= total e)%N.
Proof.
move=> gap; rewrite leqNgt; apply/negP=> few; have /eqP := top e.
by rewrite gap 1?eq_sym ?oner_eq0 //; lia.
Qed.

(* A lacunary product is z^q G + H, where the degree of H is at most that of G. *)
Let halves q e G H :=
  [/\ product e = G * 'X^q + H, (size G + q <= (total e).+1)%N & (size H + q <= (total e).+1)%N].

Let halves_lacunary q e G H : halves q e G H -> lacunary q e.
Proof.
by case=> E _ sH j lo hi; rewrite E coefD coefMXn hi add0r nth_default //; move: (size H) sH => n; lia.
Qed.

Let lacunary_halves q e : lacunary q e -> exists G H, halves q e G H.
Proof.
move=> gap; have many := lacunary_total gap; pose n := ((total e).+1 - q)%N.
have sized f : (size (\poly_(i < n) f i : {poly 'F_p}) + q <= (total e).+1)%N.
  by move: (size _) (size_poly n f) => s; lia.
exists (\poly_(i < n) (product e)`_(i + q)), (\poly_(i < n) (if (i < q)%N then (product e)`_i else 0)).
split=> //; apply/polyP=> j; rewrite coefD coefMXn !coef_poly; case: (ltnP j q) => jq.
  by rewrite add0r; case: ltnP => // jn; apply: gap; lia.
by rewrite if_same addr0 subnK //; case: ltnP => // jn; rewrite nth_default // size_product; lia.
Qed.

Lemma lacunary_more q e e' : lacunary q e -> (forall r, r < p -> e r <= e' r)%N -> lacunary q e'.
Proof.
move=> /lacunary_halves [G [H [E sG sH]]] le; pose d r := (e' r - e r)%N.
have [|PE tE] := @productD e' e d; first by move=> r /le; rewrite /d; lia.
have sized F : (size F + q <= (total e).+1)%N -> (size (F * product d)%R + q <= (total e').+1)%N.
  by have := size_mul_leq F (product d); rewrite size_product tE; move: (size _) (size F) => a b; lia.
by apply: (@halves_lacunary _ _ (G * product d) (H * product d)); split; rewrite ?sized // PE E mulrDl mulrAC.
Qed.

(* The lemma on repeated directions. Each residue mod p has p^k directions mod q. *)
Theorem repeats k e : lacunary (p ^ k.+1) e -> (p ^ k.+1 <= \sum_(r < p) (e r - p ^ k) + p ^ k)%N.
Proof.
pose u := (p ^ k)%N; pose d r := (e r - u)%N; have u0 : (0 < u)%N by rewrite expn_gt0 ltnW.
move/(@lacunary_more _ _ (fun r => u + d r)%N) => gap; rewrite -/u -/(total d) leqNgt; apply/negP=> few.
have [//|PE tE] := @productD (fun r => u + d r)%N (fun=> u) d.
have uE : product (fun=> u) = 'X^(p ^ k.+1) - 'X^u.
  have chu : [char {poly 'F_p}].-nat u by rewrite pnatX pnatE // ch.
  rewrite /product prodrXl -(big_mkord xpredT z) /index_iota subn0 (every_direction pp).
  by rewrite exprDn_char // exprNn_char // -exprM -expnS.
have /eqP : (product (fun r => u + d r)%N)`_(total d + u) = 0.
  by apply: gap => // [r _|]; rewrite ?tE ?[total (fun=> u)]sum_const ?expnS /d -/u; lia.
by rewrite PE uE mulrBl coefB !coefXnM few ltnNge leq_addl addnK top sub0r oppr_eq0 oner_eq0.
Qed.

(** * The Wronskian *)

Let size_deriv F : (size F^`() <= (size F).-1)%N.
Proof. exact: size_poly. Qed.

(* Taking a multiple of G from H lowers the degree of H, and does not change the Wronskian. *)
Let size_wronskian n G H : (size G <= n.+1)%N -> (size H <= n.+1)%N ->
  (size (H^`() * G - H * G^`())%R <= (2 * n).-1)%N.
Proof.
have bound F F' : (size F <= n.+1)%N -> (size F' <= n)%N ->
    (size (F'^`() * F - F' * F^`())%R <= (2 * n).-1)%N.
  have [-> _ _|] := eqVneq F' 0; first by rewrite deriv0 !mul0r subrr size_poly0.
  rewrite -size_poly_gt0 => F0 sF sF'; apply: leq_trans (size_add _ _) _; rewrite size_opp geq_max.
  have := size_deriv F; have := size_deriv F'; move: F0 sF sF'.
  move: (size_mul_leq F'^`() F) (size_mul_leq F' F^`()); do !move: (size _) => ?; lia.
have shorter F : (size F <= n.+1)%N -> F`_n = 0 -> (size F <= n)%N.
  by move=> /leq_sizeP sF F0; apply/leq_sizeP=> j; rewrite leq_eqVlt => /predU1P [<-|/sF].
move=> sG sH; have [G0|Gn] := eqVneq G`_n 0.
  by rewrite -opprB size_opp mulrC [_ * G]mulrC bound ?shorter.
pose c := H`_n / G`_n.
have -> : H^`() * G - H * G^`() = (H - c *: G)^`() * G - (H - c *: G) * G^`().
  by rewrite derivB derivZ -!mul_polyC; move: (c%:P) (H^`()) (G^`()) => a b d; ring.
rewrite bound // shorter //; last by rewrite coefB coefZ divfK ?subrr.
by rewrite (leq_trans (size_add _ _)) // size_opp geq_max sH (leq_trans (size_scale_leq _ _)).
Qed.

Let repeated_factors e :
  product (fun r => (e r).-1) %| product e /\ product (fun r => (e r).-1) %| (product e)^`().
Proof.
rewrite /product; elim/big_rec2: _ => [|r D F _ [DF DF']]; first by rewrite !dvd1p.
have zz : z r ^+ (e r).-1 %| z r ^+ e r by rewrite dvdp_exp2l ?leq_pred.
by rewrite derivM dvdp_add !dvdp_mul // deriv_exp -mulrnAl dvdp_mulIr.
Qed.

Let derivXq u : ('X^(p * u) : {poly 'F_p})^`() = 0.
Proof. by rewrite derivXn mulrnA (mulrn_char ch) mul0rn. Qed.

Let product_one r n : (r < p)%N ->
  product (fun i => (r == i) * n)%N = z r ^+ n /\ total (fun i => (r == i) * n)%N = n.
Proof.
move=> rp; split; last exact: (sum_point (fun=> n)).
rewrite /product (bigD1 (Ordinal rp)) //= eqxx mul1n big1 ?mulr1 // => i.
by rewrite eq_sym -val_eqE => /negbTE ->.
Qed.

Let residue_eq r i : (r < p)%N -> (i < p)%N -> (r%:R == i%:R :> 'F_p) = (r == i).
Proof. by move=> rp ip; rewrite -val_eqE /= !val_Fp_nat // !modn_small. Qed.

(* If the Wronskian is zero, a root whose multiplicity is not a multiple of p is a root of G. *)
Let wronskian_root e r G : (r < p)%N -> ~~ (p %| e r)%N ->
  (product e)^`() * G = product e * G^`() -> root G (- r%:R).
Proof.
move=> rp odd; pose d i := if r == i then 0%N else e i.
have [|-> _] := @productD e (fun i => (r == i) * e r)%N d.
  by move=> i _; rewrite /d; case: eqP => [<-|]; lia.
have [-> _] := product_one (e r) rp; have: ~~ root (product d) (- r%:R).
  rewrite /root horner_prod; apply/prodf_neq0=> i _; rewrite horner_exp expf_eq0 zE hornerXsubC opprK.
  by rewrite addrC subr_eq0 residue_eq // /d [_ == r]eq_sym; case: (r == i); rewrite ?andbF.
move: odd (product d); rewrite (dvdn_charf (char_Fp pp)); case: (e r) => [|n]; first by rewrite eqxx.
move=> n0 T T0; rewrite derivM deriv_exp zE derivXsubC mul1r /= exprSr -mulr_natr -!mulrA -mulrDr -mulrA.
move/(mulfI (expf_neq0 _ (negbT (polyXsubC_eq0 _))))/(congr1 (horner^~ (- r%:R)))/eqP.
rewrite !hornerM hornerD !hornerM hornerXsubC subrr !mul0r addr0 hornerMn hornerC !mulf_eq0 (negbTE n0).
by rewrite -/(root T _) (negbTE T0).
Qed.

(* A root of both the product and G is one of H, and can be divided out. *)
Let remove_root q e r G H : (r < p)%N -> (0 < e r)%N -> halves q e G H -> root G (- r%:R) ->
  lacunary q (fun i => e i - (r == i))%N.
Proof.
move=> rp er hv /factor_theorem [G1]; rewrite -zE => GE; set e1 := fun i => _.
have many := lacunary_total (halves_lacunary hv); case: hv => E sG sH.
have [|PE tE] := @productD e e1 (fun i => (r == i) * 1)%N; first by move=> i _; rewrite /e1;
  case: eqP => [<-|]; lia.
have [zP zt] := product_one 1 rp; rewrite {}zP expr1 in PE; rewrite {}zt in tE.
have sized F : (size (F * z r)%R + q <= (total e).+1)%N -> (size F + q <= (total e1).+1)%N.
  have [->|F0] := eqVneq F 0; first by rewrite size_poly0; lia.
  by rewrite zE size_Mmonic ?monicXsubC // size_XsubC; move: (size F) => n; lia.
apply: (@halves_lacunary _ _ G1 (product e1 - G1 * 'X^q)); split; first by rewrite addrC subrK.
  by rewrite sized // -GE.
by rewrite sized // mulrBl -PE mulrAC -GE E addrC addKr.
Qed.

Let pth_root u e : (forall r, r < p -> p %| e r)%N -> lacunary (p * u) e -> lacunary u (fun r => e r %/ p)%N.
Proof.
move=> dvd gap j; set e1 := fun r => _; move=> lo hi.
have tE : total e = (p * total e1)%N by rewrite big_distrr; apply: eq_bigr => r _; rewrite /= mulnC divnK ?dvd.
have PE : product e = product e1 \Po 'X^p.
  rewrite rmorph_prod; apply: eq_bigr => r _; rewrite rmorphX rmorphD /= comp_polyX comp_polyC.
  rewrite -{1}(divnK (dvd r (ltn_ord r))) mulnC exprM exprDn_char ?pnatE // -rmorphX.
  by rewrite (fermat pp _ 1).
rewrite -[RHS](gap (p * j)%N) ?tE -?mulnDr ?ltn_pmul2l ?(ltnW p1) // PE coef_comp_poly.
rewrite -{1}[product e1]coefK poly_def coef_sum; apply: eq_bigr => i _.
by rewrite coefZ -exprM !coefXn eqn_pmul2l // ltnW.
Qed.

(* The two cases W <> 0 and W = 0. The sum on the left is n - D. *)
Theorem wronskian u e : lacunary (p * u) e ->
  (\sum_(r < p) (e r).-1 + 2 * (p * u) + 2 <= 2 * total e)%N \/
  exists2 e1, lacunary u e1 & forall r, (p * e1 r <= e r)%N.
Proof.
have [n] := ubnP (total e); elim: n e => // n IH e small gap.
case: (pickP (fun r : 'I_p => ~~ (p %| e r)%N)) => [r odd|dvd]; last first.
  right; exists (fun r => e r %/ p)%N => [|r]; last by rewrite mulnC leq_trunc_div.
  by apply: pth_root => // r rp; apply/negbFE/(dvd (Ordinal rp)).
have [G [H hv]] := lacunary_halves gap; have [E sG sH] := hv; have many := lacunary_total gap.
have WE : (product e)^`() * G - product e * G^`() = H^`() * G - H * G^`().
  by rewrite E derivD derivM derivXq; move: ('X^(p * u)) (H^`()) (G^`()) => a b c; ring.
have [/eqP|W0] := eqVneq ((product e)^`() * G - product e * G^`()) 0; last first.
  have [DF DF'] := repeated_factors e; left.
  have := dvdp_leq W0 (dvdp_sub (dvdp_mulr G DF') (dvdp_mulr G^`() DF)).
  rewrite size_product WE -/(total (fun r => (e r).-1)); move: sG sH (@size_wronskian (total e - p * u) G H).
  by do !move: (size _) => ?; move: (total _) (total (fun r => (e r).-1)) (p * u)%N many => ? ? ?; clear; lia.
have er : (0 < e r)%N by case: (e r) odd; rewrite ?dvdn0.
rewrite subr_eq0 => /eqP /(wronskian_root (ltn_ord r) odd) /(remove_root (ltn_ord r) er hv).
set e' := fun i => _; have tE : total e = (total e' + 1)%N.
  rewrite -(sum_one (ltn_ord r)) -big_split; apply: eq_bigr => i _; rewrite /e' /=.
  by case: eqP => [<-|]; lia.
have fewer : (\sum_(i < p) (e i).-1 <= \sum_(i < p) (e' i).-1 + 1)%N.
  by rewrite -(sum_one (ltn_ord r)) -big_split; apply: leq_sum => i _; rewrite /e' /=; lia.
case/IH=> [||[e1 gap1 le]]; [lia | left; lia | right].
by exists e1 => // i; rewrite (leq_trans (le i)) ?leq_subr.
Qed.

(* For q = p and n < 2p, at most n - p directions are repeated: each is a root of z G' + H'. *)
Theorem few_repeated e : lacunary p e -> (p < total e < 2 * p)%N -> (\sum_(r < p) (1 < e r) + p <= total e)%N.
Proof.
move=> /lacunary_halves [G [H [E sG sH]]] /andP [lo hi].
have [n nE] : exists n, total e = (n.+1 + p)%N by exists (total e - p.+1)%N; lia.
rewrite nE -addSn !leq_add2r in sG sH *; pose S := G^`() * 'X + H^`().
have Sn : S`_n.+1 != 0.
  rewrite coefD coefMX /= !coef_deriv [H`__]nth_default // mul0rn addr0.
  have := top e; rewrite E nE coefD coefMXn ltnNge leq_addl addnK /= [H`__]nth_default; last first.
    by apply: leq_trans sH _; lia.
  by rewrite addr0 => ->; rewrite -(dvdn_charf (char_Fp pp)) gtnNdvd //; lia.
have sS : (size S <= n.+2)%N.
  apply/leq_sizeP=> -[|j] // nj; rewrite coefD coefMX /= !coef_deriv !nth_default ?mul0rn ?addr0 //.
    by rewrite (leq_trans sH) // ltnW.
  exact: leq_trans sG _.
pose roots : seq 'F_p := [seq - (val r)%:R | r <- enum [pred r : 'I_p | (1 < e r)%N]].
have -> : (\sum_(r < p) (1 < e r))%N = size roots.
  by rewrite size_map -cardE -sum1_card [RHS]big_mkcond; apply: eq_bigr => r _; rewrite inE; case: (_ < _)%N.
rewrite -ltnS (leq_trans _ sS) // max_poly_roots //; first by apply: contraNneq Sn => ->; rewrite coef0.
  apply/allP=> _ /mapP [r] /[!(mem_enum, inE)] er ->.
  have: root (product e)^`() (- r%:R).
    rewrite -dvdp_XsubCl -zE (dvdp_trans _ (repeated_factors e).2) // /product (bigD1 r) //=.
    by rewrite dvdp_mulr // dvdp_exp //; lia.
  have := derivXq 1; rewrite muln1 E derivD derivM => ->; rewrite mulr0 addr0 /root !hornerD !hornerM.
  by rewrite hornerXn hornerX -[- _]natr_Zp (fermat pp _ 1).
rewrite map_inj_uniq ?enum_uniq // => a b /oppr_inj /eqP.
by rewrite residue_eq ?ltn_ord // => /eqP /val_inj.
Qed.

(* The gap, for the times t < L that satisfy [fires]. *)
Theorem cover_lacunary k L (fires : nat -> bool) (s : nat -> nat) :
  (forall a v, exists t, [/\ t < L, fires t & s t = a + v * t %[mod p ^ k.+1]])%N ->
  lacunary (p ^ k.+1) (fun r => \sum_(t < L) (t %% p == r) * fires t)%N.
Proof.
move=> cover j; set e := fun r => _; pose ts := [seq t <- index_iota 0 L | fires t].
have -> : total e = size ts.
  rewrite /total (sum_by_residue _ id fires (ltnW p1)) -sum1_size big_filter big_mkord [RHS]big_mkcond.
  by apply: eq_bigr => t _; case: (fires t).
have -> : product e = \prod_(t <- ts) z t.
  transitivity (\prod_(r < p) \prod_(t < L) z r ^+ ((t %% p == r)%N * fires t)).
    by apply: eq_bigr => r _; rewrite prodrXr.
  rewrite exchange_big big_filter big_mkord [RHS]big_mkcond; apply: eq_bigr => t _ /=.
  by rewrite [LHS](product_one (fires t) (ltn_pmod t (ltnW p1))).1 /z Fp_nat_mod //; case: (fires t).
apply: (@gap p k pp ts s) => a v _ _; have [t [tL ft hit]] := cover a v.
by exists t; rewrite // mem_filter ft mem_index_iota.
Qed.

(* The gap for q = p, when each line is counted just once. The line of direction r and shot x stands at the
   time r + p x. *)
Theorem distinct_lacunary (is_line : nat -> nat -> bool) :
  (forall a v, exists t, is_line (t %% p) ((a + v * t) %% p))%N -> lacunary p (fun r => \sum_(x < p) is_line r x)%N.
Proof.
move=> cover; have p0 := ltnW p1; pose fires t := is_line (t %% p)%N (t %/ p)%N.
have digits r x : (r < p -> (r + p * x) %% p = r /\ (r + p * x) %/ p = x)%N.
  by move=> rp; rewrite addnC mulnC modnMDl divnMDl // modn_small // divn_small // addn0.
apply: lacunary_more (@cover_lacunary 0 (p * p) fires (divn^~ p) _) _ => [a v|r rp].
  have [t found] := cover a v; exists (t %% p + p * ((a + v * t) %% p))%N.
  have [modE divE] := digits _ ((a + v * t) %% p)%N (ltn_pmod t p0); rewrite /fires expn1 modE divE; split=> //.
    by rewrite (leq_trans _ (leq_mul (leqnn p) (ltn_pmod (a + v * t) p0))) // mulnS ltn_add2r ltn_pmod.
  by rewrite -[RHS]modnDmr -modnMmr modE modnMmr modnDmr modn_mod.
rewrite (sum_blocks _ _ (fun t => (t %% p == r) * fires t)%N); apply: leq_sum => x _.
rewrite -(sum_point (is_line^~ x) rp); apply: leq_sum => i _.
by rewrite /fires; have [-> ->] := digits i x (ltn_ord i); rewrite eq_sym.
Qed.

(* Equality in Lemma A. If just (3p + 1)/2 lines have no full direction, the product is z^p G + H, and
   S = z G + H has the same value at each z in F_p. So S is the product of the distinct factors, and the product of
   the repeats is 1 wherever S is not 0. *)
Theorem repeats_one e x : lacunary p e -> (\sum_(r < p) (e r).-1 + 1 = p)%N -> (x < p)%N -> e x = 0%N ->
  \prod_(r < p) (r%:R - x%:R) ^+ (e r).-1 = 1 :> 'F_p.
Proof.
move=> gap repeated xp unused; have many := lacunary_total gap.
have [G [H [E sG sH]]] := lacunary_halves gap; pose S := G * 'X + H; pose d r := nat_of_bool (0 < e r)%N.
have [|PE tE] := @productD e (fun r => (e r).-1) d.
  by move=> r _; rewrite /d; case: (e r) => // n; rewrite addn1.
rewrite -/(total (fun r => (e r).-1)) in repeated.
have same y : S.[y] = (product e).[y] by rewrite E !hornerD !hornerM hornerXn hornerX -[y]natr_Zp (fermat pp _ 1).
have value e' : (product e').[- x%:R] = \prod_(r < p) (r%:R - x%:R) ^+ e' r.
  by rewrite horner_prod; apply: eq_bigr => r _; rewrite horner_exp !hornerE addrC.
suff SE : S = product d.
  rewrite -(value (fun r => (e r).-1)); apply: (@mulIf _ (product d).[- x%:R]).
    rewrite value; apply/prodf_neq0=> r _; rewrite expf_eq0 subr_eq0 residue_eq // andbC.
    by case: eqP => // ->; rewrite /d unused.
  by rewrite -hornerM -PE -same SE mul1r.
have {sG sH} [sG sH] : (size G <= total d /\ size H <= total d)%N.
  by move: sG sH tE repeated; do 2!move: (size _) => ?; do 3!move: (total _) => ?; lia.
pose roots : seq 'F_p := [seq - (val r)%:R | r <- enum [pred r : 'I_p | (0 < e r)%N]].
apply/subr0_eq/(@roots_geq_poly_eq0 _ _ roots).
- apply/allP=> _ /mapP [r] /[!(mem_enum, inE)] er ->; rewrite /root hornerD hornerN same PE hornerM.
  suff -> : (product d).[- r%:R] = 0 by rewrite mulr0 subr0.
  by rewrite horner_prod (bigD1 r) //= /d er zE hornerXsubC subrr mul0r.
- rewrite map_inj_uniq ?enum_uniq // => a b /oppr_inj /eqP.
  by rewrite residue_eq ?ltn_ord // => /eqP /val_inj.
have -> : size roots = total d.
  by rewrite size_map -cardE -sum1_card big_mkcond; apply: eq_bigr => r _; rewrite inE /d; case: (_ < _)%N.
have [n nE] : exists n, total d = n.+1 by exists (total d).-1; move: many tE repeated; do 3!move: (total _) => ?; lia.
have lead : G`_n = 1.
  have := top e; rewrite E (_ : total e = n + p)%N; last by rewrite tE nE -[in RHS]repeated; lia.
  by rewrite coefD coefMXn ltnNge leq_addl addnK [H`__]nth_default ?addr0 // (leq_trans sH) // nE; lia.
apply/leq_sizeP=> j dj; rewrite coefB coefD coefMX [H`__]nth_default ?addr0 ?(leq_trans sH) //.
move: dj; rewrite leq_eqVlt => /predU1P [<-|]; first by rewrite top nE lead subrr.
by case: j => // j dj; rewrite !nth_default ?subrr ?size_product // (leq_trans sG).
Qed.

End Lacunary.
