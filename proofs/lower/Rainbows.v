(* The rainbow bound, for a prime q = p. A class with few lines is a rainbow: one layer meets it with every shot
   mod p. A search shows that a layer has few rainbows, and so some column needs many lines. *)
From Reckon Require Import Game Sums Lines Lacunary Shapes Classes Columns RainbowSearch.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * One layer, whose time i has the direction i mod m *)

Section Layer.
Variable m : nat.
Hypothesis m0 : 0 < m.

Local Notation pairs := (pairs m).
Local Notation moved := (moved m).

Definition point_at (c : nat * nat) : point := mkseq (fun d => (c.1 + c.2 * d) %% m) m.

(* The maps (a, v) -> (u a + b, u v + c) keep each direction. The identity is left out, to save time. *)
Definition symmetries : seq table := behead (flatten [seq
  let shots := mkseq (fun y => mkseq (fun x => (y + x * u) %% m) m) m in
  [seq map (nth [::] shots) (point_at c) | c <- pairs] | u <- units m]).

Definition may_have p T rainbows :=
  search [seq (c.2, c.1) | c <- pairs] rainbows p symmetries (map point_at pairs) (mkseq (times T m) m).

Lemma holds_at t x c : holds (t %% m, x %% m) (point_at c) = on m t x c.1 c.2.
Proof.
have shotE d y z : d < size z -> has_shot d y z = (y == nth 0 z d).
  by elim: z d => // a z IH [|d] /=; [rewrite eq_sym | apply: IH].
rewrite /holds shotE ?size_mkseq ?nth_mkseq ?ltn_pmod //.
by rewrite -modnDmr modnMmr modnDmr.
Qed.

Definition distinct (R : seq (nat * nat)) := uniq R /\ {subset R <= pairs}.

Lemma moved_distinct b y u c z R : coprime m u -> coprime m z -> distinct R -> distinct (map (moved b y u c z) R).
Proof.
move=> mu mz [once inside]; split=> [|_ /mapP [x _ ->]]; last by rewrite mem_pairs !ltn_pmod.
rewrite map_inj_in_uniq // => -[a v] [a' v'] /inside + /inside; rewrite !mem_pairs /= => /andP [? ?] /andP [? ?].
case=> + /eqP; rewrite eqn_modDl mod_cancel // !(@modn_small v, @modn_small v') // => + /eqP vv; rewrite vv.
by move/eqP; rewrite eqn_modDl mod_cancel // !modn_small // => /eqP->.
Qed.

(* Each colour is a list of times. It meets every one of the classes, and has no time that meets none. *)
Record solution (colours : seq (seq nat)) n := Solution {
  shot : nat -> nat; classes : seq (nat * nat); all_distinct : distinct classes; enough : n <= size classes;
  all_met : forall ts c, ts \in colours -> c \in classes -> has (fun t => on m t (shot t) c.1 c.2) ts;
  all_useful : forall ts t, ts \in colours -> t \in ts -> has (fun c => on m t (shot t) c.1 c.2) classes }.

Lemma symmetries_act colours n :
  kept_by (modn^~ m) (fun (s : solution colours n) t => shot s t %% m) (fun=> True) symmetries.
Proof.
move=> _ [x R once many met useful] /mem_behead /flatten_mapP [u + /mapP [[b c] _ ->]] _.
rewrite mem_filter => /andP [unit _]; pose x' t := b + c * t + x t * u; pose g := moved b 0 u c u.
have kept t y : on m t (x t) y.1 y.2 -> on m t (x' t) (g y).1 (g y).2 by rewrite on_shifted.
unshelve eexists (@Solution colours n x' (map g R) (moved_distinct _ _ _ unit unit once) _ _ _) => //.
- by rewrite size_map.
- by move=> ts _ tsin /mapP [y /(met _ _ tsin) + ->]; apply: sub_has => t /kept.
- by move=> ts t tsin /(useful _ _ tsin); rewrite has_map; apply: sub_has => y /kept.
move=> t; rewrite /entry /= (nth_map 0) ?size_mkseq ?nth_mkseq ?ltn_pmod //=.
by rewrite /x' -[RHS]modnDmr modnMml -[(b + c * (t %% m)) %% m]modnDmr modnMmr !modnDmr modnDml.
Qed.

Theorem few_rainbows p T n (x colour : nat -> nat) R : ~~ may_have p T n.+1 -> distinct R ->
  (forall c k, c \in R -> k < p -> exists i, [/\ i < T, colour i = k & on m i (x i) c.1 c.2]) -> size R <= n.
Proof.
move=> + once rainbow; apply: contraR; rewrite -ltnNge => many.
pose useful i := has (fun c => on m i (x i) c.1 c.2) R.
pose colours := mkseq (fun k => [seq i <- iota 0 T | (colour i == k) && useful i]) p.
have s : solution colours n.+1.
  apply: (@Solution _ _ x R) => // [_ c /mapP [k + ->] cin|_ t /mapP [k _ ->]]; last first.
    by rewrite mem_filter => /andP [/andP []].
  rewrite mem_iota => /(rainbow c k cin) [i [iT <- hit]]; apply/hasP; exists i => //.
  by rewrite mem_filter eqxx mem_iota add0n iT /= andbT; apply/hasP; exists c.
rewrite /may_have -[p](size_mkseq (fun k => [seq i <- iota 0 T | (colour i == k) && useful i])) -/colours.
apply: (search_complete (rainbows := fun s => map point_at (classes s)) _ _ _ s _ _ _ (@symmetries_act _ _))
  => // {s} [s|s t|ts tsin s|d|s f].
- by rewrite size_map enough.
- by apply/mapP; exists (shot s t %% m, t %% m); rewrite // mem_pairs !ltn_pmod.
- rewrite all_map; split; apply/allP=> y yin.
    by apply: sub_has (all_met tsin yin) => t; rewrite holds_at.
  by rewrite has_map; apply: sub_has (all_useful s tsin yin) => c; rewrite -holds_at.
- case: (ltnP d m) => [dm|]; last first.
    by move=> far; rewrite (@eq_count _ _ pred0) ?count_pred0 // => t; apply/ltn_eqF/(leq_trans (ltn_pmod _ m0)).
  rewrite nth_mkseq // -[times _ _ _]muln1 -sum_const -(sum_residue _ (fun=> 1)) //.
  rewrite count_flatten -map_comp sum_listed.
  under eq_bigr do rewrite /= count_filter -sumn_count sum_listed.
  rewrite exchange_big; apply: leq_sum => t _ /=; case: eqP => _; last by rewrite big1.
  apply: leq_trans (_ : \sum_(k < p) (colour t == k) <= 1).
    by apply: leq_sum => k _; case: eqP; rewrite ?leq_b1.
  case: (ltnP (colour t) p) => [/sum_one-> //|far]; rewrite big1 // => k _.
  by rewrite gtn_eqF // (leq_trans _ far).
have [once' inside] := all_distinct s; rewrite !count_map -!size_filter uniq_leq_size ?filter_uniq // => c.
by rewrite !mem_filter => /andP [-> /inside].
Qed.

End Layer.

(** * The bound *)

(* A layer of L/p times has at most [short] rainbows, and one with a time more has at most [long]. *)
Definition rainbow_test m p L short long :=
  let rainbows := sumn [seq if r < L %% p then long else short | r <- iota 0 p] in
  [&& L + rainbows %/ m * (blocking p - p) < m * blocking p, 2 < p, ~~ may_have m p (times L p 0) long.+1
    & if short == long then true else ~~ may_have m p (L %/ p) short.+1].

Section Rainbows.
Variables (m p L : nat) (s : nat -> nat).
Hypothesis win : split_win m p 0 L s.
Let m0 := m_pos win.
Let pp := p_prime win.
Let p0 := prime_gt0 pp.

(* How often the class is met at a time r, and by a shot x, mod p. *)
Definition coloured a v r x := \sum_(t < L) (t %% p == r) * ((s t %% p == x) * on m t (s t) a v).
Definition rainbow a v r := [forall x : 'I_p, 0 < coloured a v r x].

(* Lemma A, applied to the cover that is left when each line is kept just once. *)
Theorem few_lines_rainbow a v :
  blocking p <= lines m L s a v + (\sum_(r < p) rainbow a v r) * (blocking p - p).
Proof.
pose e r := \sum_(x < p) (0 < coloured a v r x).
have fewer : \sum_(r < p) e r <= lines m L s a v.
  rewrite -(sum_hits _ _ _ _ _ p0); apply: leq_sum => r _.
  apply: leq_trans (_ : \sum_(x < p) coloured a v r x <= _); first by apply: leq_sum => x _; case: coloured.
  rewrite exchange_big; apply: leq_sum => t _.
  by rewrite -big_distrr (sum_point (fun=> on m t (s t) a v)) ?ltn_pmod.
have /(prime_shape pp) [r rp full|E le many _|//] : lacunary p p e.
- apply: (@distinct_lacunary p pp (fun r x => 0 < coloured a v r x)) => x y; have := wins_split win; rewrite muln1.
  case/(covers_class m0 p0 (mp_coprime win))/(_ a v x y) => t [tL /eqP hit e1]; exists t.
  by rewrite -e1 /coloured (bigD1 (Ordinal tL)) //= !eqxx /on hit.
- have : rainbow a v r.
    apply/forallP=> x; apply: contraLR full => /negbTE none; rewrite -ltnNge expn0 -sum_const /e (bigD1 x) //.
    by rewrite [X in _ < X](bigD1 x) //= none; apply: leq_sum => i _; apply: leq_b1.
  move=> is_rainbow; rewrite (bigD1 (Ordinal rp)) //= is_rainbow mulSn addnA (leq_trans _ (leq_addr _ _)) //.
  by rewrite addnC -leq_subLR (leq_trans _ (leq_trans (sum_term e rp) fewer)) // (leq_trans _ full) //; clear; lia.
suff : \sum_(r < p) E r <= \sum_(r < p) e r by rewrite /blocking; lia.
by apply: leq_sum => r _; rewrite -[E r]mul1n le.
Qed.

(* The map (a, v) -> (a + r v, p v) gives the time r + p i the direction i. *)
Lemma layer_rainbows r T n : r < p -> times L p r <= T -> ~~ may_have m p T n.+1 ->
  \plane_(a, v < m) rainbow a v r <= n.
Proof.
move=> rp short none; rewrite -(sum_pairs m (fun c => rainbow c.1 c.2 r)) sumn_count -size_filter.
rewrite -(size_map (moved m 0 r 1 0 p)).
apply: (@few_rainbows m m0 p T n (fun i => s (r + p * i)) (fun i => s (r + p * i) %% p)) => //.
  apply: moved_distinct; rewrite ?coprimen1 ?(mp_coprime win) //.
  by split=> [|c]; rewrite ?filter_uniq ?pairs_uniq // mem_filter => /andP [].
move=> _ k /mapP [[a v] + ->] kp; rewrite mem_filter => /andP [/forallP /(_ (Ordinal kp)) + _].
rewrite /coloured (sum_residue _ (fun t => (s t %% p == k) * on m t (s t) a v)) // lt0n sum_nat_eq0.
case/forallPn=> i; rewrite implyTb mulnb eqb0 negbK => /andP [/eqP e hit]; exists i.
by split; rewrite ?(leq_trans _ short) // (on_moved m0) muln1.
Qed.

Theorem rainbow_bound short long : ~~ rainbow_test m p L short long.
Proof.
apply/and4P=> -[+ _ few_long few_short]; rewrite sum_listed ltnNge => /negP; apply.
apply: (@column_average m L s m0 _ _ (fun a v => \sum_(r < p) rainbow a v r)); first exact: few_lines_rainbow.
rewrite (plane_sum _ _ rainbow); apply: leq_sum => -[r rp] _ /=.
have longest := times_le L p r.
case: ltnP => [_|late]; first exact: layer_rainbows few_long.
case: eqP few_short => [-> _|_]; first exact: layer_rainbows few_long.
by apply: layer_rainbows; rewrite // leqNgt ltn_times // -leqNgt {1}(divn_eq L p); lia.
Qed.

End Rainbows.
