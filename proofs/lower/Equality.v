(* Equality in Lemma A: for a prime p = 2h + 1 whose table of profiles is complete, a cover of the plane mod p with
   at most 3h + 2 lines has h + 1 parallel ones. Few classes can have so many, which gives a bound. *)
From Reckon Require Import Game Sums Lines Lacunary Shapes Classes Columns Profiles Projective.
From mathcomp Require Import all_ssreflect ssralg zmodp zify ring.
Set Implicit Arguments. Unset Strict Implicit.
Import GRing.Theory.

(** * Two lines, a + v t = s and a + v t' = s' *)

Section TwoLines.
Local Open Scope ring_scope.
Variables (K : fieldType) (t s t' s' : K).

Lemma crossing a v (w := (s - s') / (t - t')) : t != t' ->
  (s == a + v * t) && (s' == a + v * t') = ((a, v) == (s - w * t, w)).
Proof.
rewrite -subr_eq0 {}/w => apart; apply/andP/eqP=> [[/eqP-> /eqP->]|[-> ->]]; first by congr (_, _); field.
by split; apply/eqP; field.
Qed.

(* How far the second line is from the point of velocity v on the first. *)
Definition miss v := s' - (s - v * t + v * t').

(* Send the first line to infinity, and its point of velocity w to the direction of the columns. The second line
   gets this direction, and the shot 1 / miss w. *)
Definition new_direction w := (t' - t) / miss w.

Lemma new_line w a v : miss w != 0 -> a != 0 -> miss (w - v / a) = a^-1 -> (miss w)^-1 = a + v * new_direction w.
Proof.
move=> w0 a0 e; apply: (mulIf w0); rewrite mulVf // mulrDl -mulrA divfK // -(divff a0) -e /miss.
by field.
Qed.

Lemma new_directionE w x : miss w != 0 -> x != 0 -> (miss (w + x^-1) == 0) = (new_direction w == x).
Proof.
move=> w0 x0; have -> : miss (w + x^-1) = miss w - (t' - t) / x by rewrite /miss; field.
by rewrite subr_eq0 eq_sym (can2_eq (divfK x0) (mulfK x0)) (can2_eq (divfK w0) (mulfK w0)) mulrC.
Qed.

End TwoLines.

Section Covers.
Variable h : nat.
Local Notation p := (2 * h).+1.
Local Notation F := 'F_p.
Hypotheses (h5 : 5 <= h) (pp : prime p) (complete : table_is_complete h).

(* Line i has the direction t i and the shot s i. *)
Variable I : finType.
Implicit Types t s : I -> F.
Definition is_cover (P : pred I) t s := forall a v, exists2 i, P i & s i = (a + v * t i)%R.
Definition parallel (P : pred I) t x := \sum_(i | P i) (t i == x).

Lemma cover_size P t s : is_cover P t s -> (forall x, parallel P t x < p) ->
  3 * h + 2 <= #|P| /\ (#|P| <= 3 * h + 2 -> tight (parallel P t)).
Proof.
move=> cover not_full; have -> : #|P| = \sum_x parallel P t x.
  by rewrite -sum1_card exchange_big; apply: eq_bigr => i _; rewrite sum_equal.
apply: lemma_a => //; pose is_line r x := [exists (i | P i), (t i == r%:R%R) && (s i == x%:R%R)].
apply: (lacunary_more pp (@distinct_lacunary p pp is_line _)) => [a v|r _].
  have [i Pi e] := cover a%:R%R v%:R%R; exists (t i); apply/exists_inP; exists i => //.
  by rewrite !Fp_nat_mod // natrD natrM natr_Zp e !eqxx.
apply: leq_trans (_ : \sum_(x < p) \sum_(i | P i) (t i == r%:R%R) * (s i == x%:R%R) <= _).
  apply: leq_sum => x _; rewrite /is_line; case: exists_inP => // -[i Pi /andP [ti si]].
  by rewrite (bigD1 i) //= ti si.
rewrite exchange_big; apply: leq_sum => i _.
by rewrite -big_distrr (big_field pp _ (fun x => s i == x : nat)) sum_equal /= muln1.
Qed.

(** * A cover with at most 3h + 2 lines that is not long *)

Section Short.
Variables t s : I -> F.
Hypotheses (cover : is_cover predT t s) (few : #|I| <= 3 * h + 2) (short : forall x, parallel predT t x <= h).

Let not_full P x : parallel P t x < p.
Proof.
apply: leq_ltn_trans (_ : parallel predT t x < p); last by rewrite ltnS (leq_trans (short x)) ?leq_pmull.
by rewrite /parallel big_mkcond; apply: leq_sum => i _; case: ifP.
Qed.

(* By Lemma A no line can be spared, so each has a point to itself. *)
Let own_point i : exists v, forall j, (s j == s i - v * t i + v * t j)%R = (j == i).
Proof.
case: (pickP (fun c : F * F => [forall (j | j != i), s j != c.1 + c.2 * t j]%R)) => [[a v] /forall_inP /= own|none].
  have [j _ e] := cover a v; have [ji|/own] := eqVneq j i; last by rewrite e eqxx.
  by exists v => k; rewrite -ji e addrK ji; have [->|/own /negbTE //] := eqVneq k i; rewrite -ji e eqxx.
have /cover_size [//|] : is_cover (predC1 i) t s.
  by move=> a v; have /forall_inPn [j ji /negPn /eqP] := negbT (none (a, v)); exists j.
by rewrite cardC1; move: #|I| few => n; clear; lia.
Qed.

(* The projective plane has a further line, None, at infinity. Its points are the directions, and None, which is
   the direction of the columns. *)
Let Point := [finType of F * F + option F].
Let holds (l : option I) (X : Point) :=
  match l, X with
  | Some i, inl (a, v) => s i == (a + v * t i)%R
  | Some i, inr d => Some (t i) == d
  | None, inl _ => false
  | None, inr _ => true
  end.
Local Notation degree := (degree holds).

Let meet l l' : l != l' -> exists X, forall Y, holds l Y && holds l' Y = (Y == X).
Proof.
case: l l' => [i|] [j|] // apart; last 2 first.
- by exists (inr (Some (t i))) => -[[a v]|d]; rewrite /= ?andbF // andbT eq_sym.
- by exists (inr (Some (t j))) => -[[a v]|d] //=; rewrite eq_sym.
have [same|cross] := eqVneq (t i) (t j).
  exists (inr (Some (t i))) => -[[a v]|d] /=; rewrite -same; last by rewrite andbb eq_sym.
  apply/andP=> -[/eqP si /eqP sj]; have [v0 /(_ j)] := own_point i.
  by rewrite -same subrK si sj eqxx => /esym /eqP ji; rewrite ji eqxx in apart.
pose w := ((s i - s j) / (t i - t j))%R; exists (inl (s i - w * t i, w)%R) => -[[a v]|d]; first exact: crossing.
by apply/andP=> -[/eqP <- /eqP [e]]; rewrite e eqxx in cross.
Qed.

Let degree_infinite x : (degree (inr (Some x))).-1 = parallel predT t x.
Proof. by rewrite /Projective.degree sum_option. Qed.

(* The points of l are one of its own and one for each direction of a cover, whose profile is that of l. *)
Let profile_of l t' s' : is_cover predT t' s' ->
  (forall f : nat -> nat, \sum_(X | holds l X) f (degree X).-1 = f 0 + \sum_x f (parallel predT t' x)) ->
  (forall X, holds l X -> degree X <= h + 2) -> has_profile h holds l.
Proof.
move=> /cover_size counts sums small; have [x|_ /(_ few) /(tight_tabled pp complete) [profile listed all]] := counts.
  have := sums (leq p); rewrite big1 => [|X /small]; last by move: (degree X) => d; clear -h5; lia.
  by rewrite (bigD1 x) //= [in X in _ -> X]ltnNge; case: (p <= _).
by exists profile => // f; rewrite sums all addnA -mulSn prednK // (leq_trans _ h5).
Qed.

Let profile_infinite : (forall X, holds None X -> degree X <= h + 2) -> has_profile h holds None.
Proof.
apply: (profile_of cover) => f; rewrite big_sumType big_pred0 // sum_option /=.
by under eq_bigr do rewrite degree_infinite; rewrite /Projective.degree sum_option /= big1.
Qed.

(* Take line i as the line at infinity. Its own point has the velocity v0, and its point of velocity v0 + 1/x becomes
   the direction x. The old line at infinity takes the place of line i, since 1/0 is 0. *)
Let profile_finite i : (forall X, holds (Some i) X -> degree X <= h + 2) -> has_profile h holds (Some i).
Proof.
have [v0 own] := own_point i; pose gap j := miss (t i) (s i) (t j) (s j) v0.
have gap0 j : (gap j == 0)%R = (j == i) by rewrite subr_eq0 own.
have gap_i : gap i = 0%R by apply/eqP; rewrite gap0.
pose t' j := new_direction (t i) (s i) (t j) (s j) v0.
have t'i : t' i = 0%R by rewrite /t' /new_direction subrr mul0r.
apply: (@profile_of _ t' (fun j => (gap j)^-1)%R) => [a v|f].
  have [->|a0] := eqVneq a 0%R; first by exists i; rewrite // gap_i invr0 t'i mulr0 addr0.
  pose w := (v0 - v / a)%R; have [j _ e] := cover (s i - w * t i + a^-1)%R w; exists j => //.
  have missE : miss (t i) (s i) (t j) (s j) w = a^-1%R by rewrite /miss e (addrAC _ a^-1%R) addrC addKr.
  apply: new_line => //; rewrite gap0; apply: contraNneq a0 => ji.
  by rewrite -invr_eq0 -missE ji /miss subrK subrr.
pose at_ x : Point := inl (s i - (v0 + x^-1) * t i, v0 + x^-1)%R.
have -> : \sum_(X | holds (Some i) X) f (degree X).-1 = \sum_x f (degree (at_ x)).-1 + f (parallel predT t (t i)).
  rewrite big_sumType /=; congr (_ + _); last first.
    by rewrite (big_pred1 (Some (t i))) ?degree_infinite // => d; apply: eq_sym.
  rewrite (reindex_onto (fun x : F => (s i - (v0 + x^-1) * t i, v0 + x^-1)) (fun c : F * F => (c.2 - v0)^-1))%R /=.
    by apply: eq_bigl => x; rewrite subrK addrC addKr invrK !eqxx.
  by move=> [a v] /eqP-> /=; rewrite invrK [(v0 + _)%R]addrC subrK addrK.
rewrite (bigD1 (0%R : F)) // [in RHS](bigD1 (0%R : F)) //= addnAC -addnA; congr (f _ + (f _ + _)).
- rewrite /Projective.degree sum_option /= invr0 addr0.
  by under eq_bigr do rewrite own eq_sym; rewrite sum_equal.
- apply: eq_bigr => j _; rewrite mulf_eq0 invr_eq0 gap0 subr_eq0.
  by have [->|] := eqVneq j i; rewrite ?eqxx ?orbF.
apply: eq_bigr => x x0; congr f; rewrite /Projective.degree sum_option /parallel (bigD1 i) // [RHS](bigD1 i) //=.
rewrite subrK eqxx t'i eq_sym (negbTE x0); apply: eq_bigr => j; rewrite -gap0 => g0; congr nat_of_bool.
by rewrite -subr_eq0 new_directionE.
Qed.

Theorem no_short_cover : False.
Proof.
apply: (@no_short_line h _ _ holds h5 _ _ _ meet _ None) => [||[[a v]|d]|[i|]|[//|[x|]] _].
- have [many _] := cover_size cover (not_full predT).
  by rewrite card_option addnS; apply/eqP; rewrite eqSS eqn_leq few.
- by rewrite card_sum card_prod card_option card_Fp //; clear; lia.
- by have [i _ /eqP] := cover a v; exists (Some i).
- by exists None.
- exact: profile_finite.
- exact: profile_infinite.
- by rewrite addn1 (leq_trans (leqSpred _)) // degree_infinite ltnS.
by rewrite /Projective.degree sum_option /= big1 // leq_addl.
Qed.

End Short.
End Covers.

(** * The bound *)

(* A layer has at most T times, and those that have more than h may each make one class long. *)
Definition equality_test m h L :=
  let p := (2 * h).+1 in let T := times L p 0 in
  let long := sumn [seq h < times L p r : nat | r <- iota 0 p] in
  [&& 5 <= h, T < p, T + times T (pdiv m) 0 <= p & L + long %/ m < m * (3 * h + 3)].

Section Bound.
Variables (m h L : nat) (s : nat -> nat).
Local Notation p := (2 * h).+1.
Hypotheses (win : split_win m p 0 L s) (complete : table_is_complete h).
Let m0 := m_pos win.
Let pp := p_prime win.

Theorem few_lines_long a v : 5 <= h -> lines m L s a v <= 3 * h + 2 -> [exists r : 'I_p, h < hits m L s p a v r].
Proof.
move=> h5 few; apply: contraT => /existsPn short.
pose ts := [seq t <- index_iota 0 L | on m t (s t) a v]; pose time (i : 'I_(size ts)) := nth 0 ts i.
have sums (f : nat -> nat) : \sum_i f (time i) = \sum_(t < L) f t * on m t (s t) a v.
  rewrite -(big_mkord xpredT (f \o nth 0 ts)) -(big_nth 0 xpredT) big_filter big_mkcond big_mkord.
  by apply: eq_bigr => t _; case: on; rewrite ?muln1 ?muln0.
case: (@no_short_cover h h5 pp complete _ (fun i => (time i)%:R%R) (fun i => (s (time i))%:R%R)) => [x y||x].
- have := wins_split win; rewrite muln1.
  case/(covers_class m0 (ltn0Sn _) (mp_coprime win))/(_ a v x y) => t [tL /eqP hit e].
  have tin : t \in ts by rewrite mem_filter mem_index_iota tL /on hit.
  exists (Ordinal (etrans (index_mem t ts) tin)); rewrite // /time nth_index //.
  by rewrite -Fp_nat_mod // e Fp_nat_mod // natrD natrM !natr_Zp.
- by rewrite -sum1_card (sums (fun=> 1)); under eq_bigr do rewrite mul1n.
have xp : x < p by rewrite -[X in _ < X](Fp_cast pp).
rewrite /parallel (sums (fun t => t%:R%R == x)); under eq_bigr do rewrite -val_eqE /= val_Fp_nat //.
by rewrite leqNgt (short (Ordinal xp)).
Qed.

Theorem equality_bound : ~~ equality_test m h L.
Proof.
apply/and4P=> -[h5 not_full one_long]; rewrite sum_listed ltnNge -[_ %/ m]muln1 => /negP; apply.
apply: (@column_average m L s m0 _ _ (fun a v => \sum_(r < p) (h < hits m L s p a v r))) => [a v|].
  case: (leqP (lines m L s a v) (3 * h + 2)) => [|many]; last by rewrite addnS ltn_addr.
  case/(few_lines_long h5)/existsP=> r long; rewrite (bigD1 r) //= long muln1 add1n addnS [X in _ <= X]addnS ltnS.
  apply: leq_trans (leq_addr _ _); rewrite -(sum_hits _ _ _ _ _ (ltn0Sn (2 * h))).
  case: (class_shape win a v) => [r' rp|E le many _|//]; last first.
    suff : \sum_(r < p) E r <= \sum_(r < p) hits m L s p a v r.
      by move: many; do 2!move: (\sum_(r < p) _) => ?; clear; lia.
    by apply: leq_sum => i _; rewrite -[E i]mul1n le.
  by rewrite muln1 leqNgt (leq_ltn_trans (hits_le _ _ _ _ _ rp)) // (leq_ltn_trans (times_le _ _ _)).
rewrite (plane_sum _ _ (fun a v r => h < hits m L s p a v r)); apply: leq_sum => r _.
apply: (@one_class m p L s (pdiv m)) => //; rewrite ?pdiv_gt0 ?(mp_coprime win) ?mulnS // => d /andP [d0 small].
apply: contraLR small; rewrite -leqNgt => common; apply: leq_trans (dvdn_leq d0 (dvdn_gcdr m d)).
by rewrite pdiv_min_dvd ?dvdn_gcdl // ltn_neqAle eq_sym common gcdn_gt0 m0.
Qed.

End Bound.
