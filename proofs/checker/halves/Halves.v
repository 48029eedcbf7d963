(* A quicker search for the shots mod m, where N = m p, m = 2 h is even and p is a prime.

   The times that hit a residue class (a, v) mod h are a group. The velocity v splits them between
   two cosets mod m, and so does v + h. Both splits must leave each coset the gap, and a small group
   has few such splits. So instead of going a layer at a time, this search goes a group at a time,
   and asks for three profiles: that of the group, and that of a coset for each of its splits.
   Each velocity has a group of at most L / h times, and those groups come first. *)
From Reckon Require Import Game Lists Symmetry Product Patterns Refute Join Splits.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * The program *)

Section Program.
Variables (h p L : nat) (refuted : pred (seq (seq nat))).
Let m := h.*2.

(* A group is a velocity and a start mod h, with whether it is taken to be small. *)
Definition group := (bool * (nat * nat))%type.
Definition in_group v a (x : nat * nat) := x.2 == a + v * x.1 %[mod h].

Fixpoint questions (groups : seq group) : seq (pattern -> nat) :=
  if groups is (_, (v, a)) :: rest
  then [:: count (in_group v a), count (hit m v a), count (hit m (v + h) a) & questions rest] else [::].

(* Does [refuted] accept the cosets of every pattern that has the gaps? Ts has a trie for each layer.
   A large group has too many splits to list, but by then the tries offer only a few. *)
Fixpoint each_group ls (small_splits : seq nat -> seq (seq nat)) (groups : seq group) Ts :=
  if groups is (small, _) :: rest then
    let go_on _ := each_group ls small_splits rest in
    if small then
      let most := L %/ h in
      suppose [seq T <- offered Ts | sumn T <= most] Ts (fun T Ts =>
        let Ps := small_splits T in suppose Ps Ts (fun _ Ts => suppose Ps Ts go_on))
    else
      suppose (offered Ts) Ts (fun T Ts =>
        let Ps Ts := [seq P <- offered Ts | if has_gap p ls P then has_gap p ls (map2 subn T P) else false] in
        suppose (Ps Ts) Ts (fun _ Ts => suppose (Ps Ts) Ts go_on))
  else every (fun xs : seq pattern => refuted (cosets m (flatten xs))) (choices (@items _) Ts).

(* All groups, beginning with the small ones. *)
Definition order (small : seq (nat * nat)) : seq group :=
  map (pair true) small ++ [seq (false, g) | g <- [seq (v, a) | v <- iota 0 h, a <- iota 0 h] & g \notin small].

Definition search_groups :=
  let ls := layers p L in
  let options := [seq filter (is_normal (m * p)) (patterns m l.2) | l <- ls] in
  (* The splits of each profile that a small group can have are listed once. If h = 1, it has all times. *)
  let small := small_profiles p (L %/ h)./2 ls 0 (one p) in
  let keys := [seq if h == 1 then [:: size l.2] else iota 0 (size l.2).+1 | l <- ls] in
  let small_splits := memo keys (fun T => if sumn T <= L %/ h then splits p ls small T else [::]) in
  every (fun small => each_group ls small_splits (order small) (map (sort_out (questions (order small))) options))
    (patterns h (iota 0 h)).

Definition refute_halves := [&& prime p, coprime m p, L + 2 <= 2 * (m * p) & search_groups].
End Program.

(** * It reaches the cosets of any winning strategy in normal form *)

Section Sound.
Variables (h p L : nat) (refuted : pred (seq (seq nat))) (s : nat -> nat).
Let m := h.*2.
Let ls := layers p L.
Let truth := [seq pattern_of m s l.2 | l <- ls].
Hypotheses (h0 : 0 < h) (pp : prime p).
Hypothesis cover : forall v a, covered p s (filter (hits m s v a) (flatten (map snd ls))).

Let answer (c : pred (nat * nat)) : map (count c) truth = profile (fun t => c (t, s t %% m)) ls.
Proof. by rewrite -map_comp; apply: eq_map => l; rewrite /= count_map. Qed.

Let mod_h x : x %% m = x %[mod h].
Proof. by rewrite modn_dvdm // /m -muln2 dvdn_mulr. Qed.

Let group_profile v a : map (count (in_group h v a)) truth = profile (hits h s v a) ls.
Proof. by rewrite answer; apply: eq_map => l; apply: eq_count => t; rewrite /in_group mod_h. Qed.

(* The coset (a, w) is a part of the group (a, v), and the rest of that group has the coset (a + h, w). *)
Section Part.
Variables (v w a : nat).
Hypothesis same : w = v %[mod h].

Lemma part_inside b : b = a %[mod h] -> subpred (hits m s w b) (hits h s v a).
Proof. by move=> ba t /eqP /= e; apply/eqP; rewrite /= -mod_h e mod_h; apply: place_mod. Qed.

Lemma both_gapped part : part = hits m s w a \/ part = (fun t => hits h s v a t && ~~ hits m s w a t) ->
  gapped p (sumn (profile part ls)) (product p ls (profile part ls) (one p)).
Proof.
case=> ->; apply: (@cover_gapped p L pp s) => // x y.
have [t] := cover w (a + h) x y; rewrite mem_filter => /andP [hit_t tin] e; exists t => //.
rewrite mem_filter tin (part_inside (modnDr a h)) //= andbT /hits /hit (eqP hit_t) /= addnAC.
by rewrite -[X in _ == X %[mod _]]addn0 eqn_modDl mod0n modn_small /m; clear -h0; lia.
Qed.
End Part.

Lemma each_group_sound small_splits groups Ts :
  (forall T, sumn T <= L %/ h -> small_splits T = splits p ls (small_profiles p (L %/ h)./2 ls 0 (one p)) T) ->
  all (fun g : group => g.1 ==> (sumn (profile (hits h s g.2.1 g.2.2) ls) <= L %/ h)) groups ->
  all2 (leads_to (questions h groups)) Ts truth -> each_group h p L refuted ls small_splits groups Ts ->
  refuted (cosets m (flatten truth)).
Proof.
move=> table; elim: groups Ts => [|[small [v a]] rest IH] Ts.
  by move=> _ /choicesP chosen /everyP; apply.
case/andP=> few /IH {}IH; rewrite [questions _ _]/= => lead.
have inside w (e : w = v %[mod h]) := @part_inside v w a e a erefl; have shifted := modnDr v h.
case: small few => [few|_] /(suppose_sound lead) [|Ts1 lead1]; rewrite ?mem_filter ?(offered_sound lead) //.
- by rewrite group_profile andbT; apply: few.
- have listed w : w = v %[mod h] ->
      map (count (hit m w a)) truth \in small_splits (map (count (in_group h v a)) truth).
    move=> e; rewrite group_profile table // answer; apply: (splits_all (inside _ e) (both_gapped e)).
    by apply: leq_trans (implyP few isT) _; move: (L %/ h); clear; lia.
  case/(suppose_sound lead1) => [|Ts2 lead2]; first exact: listed.
  by case/(suppose_sound lead2) => [|Ts3 /IH //]; apply: listed.
have gaps w (P := map (count (hit m w a)) truth) : w = v %[mod h] ->
    if has_gap p ls P then has_gap p ls (map2 subn (map (count (in_group h v a)) truth) P) else false.
  move=> e; rewrite /P group_profile answer (profile_rest (inside _ e)).
  by rewrite !gapped_has_gap // (@both_gapped v w a e) //; [right | left].
case/(suppose_sound lead1) => [|Ts2 lead2]; first by rewrite mem_filter gaps ?(offered_sound lead1).
by case/(suppose_sound lead2) => [|Ts3 /IH //]; rewrite mem_filter gaps ?(offered_sound lead2).
Qed.

Lemma small_group v : duration ls = L -> {a | a < h & sumn (profile (hits h s v a) ls) <= L %/ h}.
Proof.
move=> all_times; pose size_of (a : 'I_h) := sumn (profile (hits h s v a) ls).
case: (@arg_minnP _ (Ordinal h0) xpredT size_of isT) => a _ least; exists a => //.
rewrite leq_divRL // -[X in _ <= X]all_times (leq_trans _ (column_sum h s v ls)) //.
by rewrite mulnC -{1}[h]card_ord -sum_nat_const leq_sum.
Qed.

Lemma search_groups_sound : normal m (m * p) L s -> search_groups h p L refuted -> refuted (cosets m (flatten truth)).
Proof.
move=> norm; pose start v := s2val (small_group v (layers_duration L (prime_gt0 pp))).
move/everyP/(_ (patterns_all start h0 _)); apply: each_group_sound => [T few||].
- by rewrite memoE few.
- rewrite all_cat !all_map; apply/andP; split; apply/allP=> v _ //=.
  by rewrite /start; case: small_group => a /= /modn_small ->.
have : {in ls, forall l, is_normal (m * p) (pattern_of m s l.2)}.
  by move=> _ /mapP [d _ ->]; apply: (normal_pattern norm) => t; rewrite mem_filter mem_iota => /andP [].
rewrite /truth -/ls; move: (questions _ _) => qs; elim: (ls) => //= l rest IH kept.
rewrite IH => [|l' l'in]; last by rewrite kept // inE l'in orbT.
by rewrite sort_out_leads // mem_filter kept ?mem_head // patterns_all // double_gt0.
Qed.
End Sound.

Theorem refute_halves_sound h p L refuted :
  refutes p refuted -> refute_halves h p L refuted -> at_least (h.*2 * p) L.+1.
Proof.
move=> sound /and4P [pp co short found]; have p1 := prime_gt1 pp.
have h0 : 0 < h by case: (h) short => //; rewrite addn2.
apply: (by_normal_form p1 co short) => s norm cover.
apply: (sound s _ (cosets_covered cover)).
have -> : pattern_of h.*2 s (flatten (map snd (layers p L))) = flatten [seq pattern_of h.*2 s l.2 | l <- layers p L].
  by rewrite /pattern_of map_flatten -map_comp.
exact: search_groups_sound.
Qed.
