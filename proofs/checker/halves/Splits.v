(* The ways to split some times between two cosets, so that both have the gap mod a prime p.
   Only profiles matter here: the profile of some times is their number in each layer. *)
From Reckon Require Import RingTest Lists Symmetry Product Patterns.
From mathcomp Require Import all_ssreflect ssralg poly zmodp zify.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.

(** * The program *)

(* A polynomial in z is the list of its first p coefficients. This multiplies it by z + d. *)
Fixpoint times_linear p d lower cs :=
  if cs is c :: rest then (lower + d * c) %% p :: times_linear p d c rest else [::].
Definition one p := mkseq (fun j => nat_of_bool (j == 0)) p.

(* cs times a factor z + d for each time of the profile P, where d is the direction of its layer. *)
Fixpoint product p (ls : seq layer) P cs :=
  match ls, P with l :: ls', k :: P' => product p ls' P' (iter k (times_linear p l.1 0) cs) | _, _ => cs end.

(* Does a product of n factors have the gap? From 2 p - 1 factors on there is nothing to test. *)
Definition gapped p n cs := every (eqn 0) (drop (n.+1 - p) cs).
Definition has_gap p ls P :=
  let n := sumn P in if p.*2 <= n.+1 then true else gapped p n (product p ls P (one p)).

(* The profiles of at most [most] times that have the gap. The layers so far have n times, whose
   product is cs. *)
Fixpoint small_profiles p most (ls : seq layer) n cs :=
  if ls is l :: ls' then
    let top := minn (size l.2) (most - n) in
    flatten (map2 (fun k cs' => map (cons k) (small_profiles p most ls' (k + n) cs'))
               (iota 0 top.+1) (powers (times_linear p l.1 0) cs top))
  else if gapped p n cs then [:: [::]] else [::].

Fixpoint within P T := match P, T with k :: P', n :: T' => if k <= n then within P' T' else false | _, _ => true end.

(* The profiles P such that P and T - P have the gap, if the smaller of the two is in [small]. *)
Definition splits p ls small T :=
  let n := sumn T in
  let split P :=
    if within P T then
      let Q := map2 subn T P in let twice := (sumn P).*2 in
      if n < twice then [::] else if has_gap p ls Q then P :: (if twice < n then [:: Q] else [::]) else [::]
    else [::] in
  flatten (map split small).

(** * Times that fire a cover have the gap *)

Section Gap.
Variables (p L : nat).
Hypothesis pp : prime p.
Local Open Scope ring_scope.

Let digits (f : {poly 'F_p}) := [seq nat_of_ord f`_j | j <- iota 0 p].

Let times_linearE d f : times_linear p d 0 (digits f) = digits (('X + d%:R%:P) * f).
Proof.
suff from j n : times_linear p d (('X * f)`_j)%R [seq nat_of_ord f`_j | j <- iota j n] =
    [seq nat_of_ord (('X + d%:R%:P) * f)`_j | j <- iota j n].
  by rewrite /digits -from coefXM.
elim: n j => //= n IH j; rewrite -IH [('X * f)`_j.+1]coefXM; congr cons.
by rewrite -val_Fp_nat // natrD natrM !natr_Zp mulrDl coefD coefCM.
Qed.

Let productE h ls f : all (fun l => all (fun t => t %% p == l.1)%N l.2) ls ->
  product p ls (profile h ls) (digits f) = digits (\prod_(t <- flatten (map snd ls) | h t) ('X + t%:R%:P) * f).
Proof.
elim: ls f => [|l ls IH] f /=; first by rewrite big_nil mul1r.
case/andP=> Hl /IH {}IH; rewrite big_cat /= -mulrA mulrCA -IH; congr product.
elim: l.2 Hl => [|t r IHr] /=; first by rewrite big_nil mul1r.
case/andP=> /eqP e /IHr {}IHr; rewrite big_cons; case: (h t) => //=.
by rewrite IHr times_linearE -e Fp_nat_mod // mulrA.
Qed.

Lemma cover_gapped s (h : pred nat) (ls := layers p L) : covered p s (filter h (flatten (map snd ls))) ->
  gapped p (sumn (profile h ls)) (product p ls (profile h ls) (one p)).
Proof.
move=> cover; have -> : one p = digits 1.
  by apply: eq_map => j; rewrite coef1 val_Fp_nat // modn_small // (leq_trans _ (prime_gt1 pp)) //; case: eqP.
rewrite productE; last by rewrite all_map; apply/allP=> d _; apply: filter_all.
rewrite /gapped everyE -map_drop drop_iota all_map; apply/allP=> j; rewrite mem_iota => range /=.
rewrite mulr1 -big_filter (@gap p 0 pp _ s) // expn1; last by move: range; lia.
by rewrite size_filter count_flatten -map_comp -[map _ _]/(profile h ls); move: range; lia.
Qed.
End Gap.

Lemma gapped_has_gap p ls P : gapped p (sumn P) (product p ls P (one p)) -> has_gap p ls P.
Proof. by rewrite /has_gap; case: ifP. Qed.

(** * No split is left out *)

Lemma small_profiles_all p most h ls n cs : sumn (profile h ls) + n <= most ->
  gapped p (sumn (profile h ls) + n) (product p ls (profile h ls) cs) ->
  profile h ls \in small_profiles p most ls n cs.
Proof.
elim: ls n cs => [n cs _ /= -> //|l ls IH] n cs; rewrite /small_profiles -/small_profiles powersE.
rewrite [profile _ _]/= [sumn _]/= -addnA addnCA => few gap.
have -> f k : traject f cs k = [seq iter i f cs | i <- iota 0 k].
  by elim: k => // k IHk; rewrite trajectSr -addn1 iotaD map_cat -IHk cats1.
rewrite -{1}[iota _ _]map_id map2E; apply/flatten_mapP; exists (count h l.2); last exact/map_f/IH.
by rewrite mem_iota ltnS leq_min count_size /=; move: few; lia.
Qed.

Section Split.
Variables (whole part : pred nat).
Hypothesis inside : subpred part whole.
Let rest t := whole t && ~~ part t.

Let countE ts : count whole ts = count part ts + count rest ts.
Proof.
elim: ts => //= t ts ->; rewrite addnACA /rest; congr addn.
by case E: (part t); rewrite ?(inside E) ?andbT.
Qed.

Lemma profile_rest ls : map2 subn (profile whole ls) (profile part ls) = profile rest ls.
Proof. by rewrite map2E; apply: eq_map => l; rewrite countE addKn. Qed.

Lemma splits_all p ls most :
  (forall h, h = part \/ h = rest -> gapped p (sumn (profile h ls)) (product p ls (profile h ls) (one p))) ->
  sumn (profile whole ls) <= most.*2.+1 ->
  profile part ls \in splits p ls (small_profiles p most ls 0 (one p)) (profile whole ls).
Proof.
move=> gaps few; have gap_part := gaps _ (or_introl erefl); have gap_rest := gaps _ (or_intror erefl).
have total : sumn (profile whole ls) = sumn (profile part ls) + sumn (profile rest ls).
  by elim: (ls) => //= l ls' ->; rewrite countE addnACA.
have [fits_part fits_rest] : within (profile part ls) (profile whole ls) /\ within (profile rest ls) (profile whole ls).
  by elim: (ls) => //= l ls' [-> ->]; rewrite countE leq_addr leq_addl.
have back : map2 subn (profile whole ls) (profile rest ls) = profile part ls.
  by rewrite map2E; apply: eq_map => l; rewrite countE addnK.
apply/flatten_mapP; case: (leqP (sumn (profile part ls)) (sumn (profile rest ls))) => smaller.
  exists (profile part ls); first by apply: small_profiles_all; rewrite addn0 //; clear -few total smaller; lia.
  by rewrite fits_part /= profile_rest gapped_has_gap // ifN ?mem_head //; clear -total smaller; lia.
exists (profile rest ls); first by apply: small_profiles_all; rewrite addn0 //; clear -few total smaller; lia.
by rewrite fits_rest /= back gapped_has_gap // ifN 1?ifT ?inE ?eqxx ?orbT //; clear -total smaller; lia.
Qed.
End Split.
