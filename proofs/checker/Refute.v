(* The checker for lower bounds: if [refute m p k L refuted] computes true, then f(m p^k) > L.
   It goes through the patterns mod m in normal form, and the test [refuted] must rule out each that
   passes the ring test. *)
From Reckon Require Import Game Lists Symmetry Product Patterns.
From Coq Require BinInt.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Definition is_normal N (x : pattern) :=
  all (fun y => (y.1 \in [:: N.-2; N.-1]) ==> (y.2 == 0)) x &&
  all (fun y => all (fun z => (z.1 == y.1 + N) ==> (y.2 <= z.2)) x) x.

Definition cosets m (x : pattern) := [seq map fst (filter (hit m v a) x) | v <- iota 0 m, a <- iota 0 m].

Definition search_all m p q L refuted :=
  let ls := layers q L in let T := build L.+1 (BinInt.Z.of_nat p) ls (start q) in
  walk (fun x => refuted (cosets m x)) (duration ls) (map (options m (is_normal (m * q))) ls)
    (table m (fun _ _ => T)) [::].

Definition refute m p k L refuted :=
  [&& 0 < k, prime p, coprime m (p ^ k), L + 2 <= 2 * (m * p ^ k) & search_all m p (p ^ k) L refuted].

Lemma normal_pattern m N L s times : normal m N L s -> {in times, forall t, t < L} ->
  is_normal N (pattern_of m s times).
Proof.
case=> zero2 zero1 ascend early; rewrite /is_normal !all_map; apply/andP; split; apply/allP=> t _ /=.
  by apply/implyP; rewrite !inE => /orP [] /eqP ->.
by rewrite all_map; apply/allP=> u /early uL /=; apply/implyP=> /eqP e; rewrite e ascend -?e.
Qed.

Lemma mem_layers q L t : 0 < q -> (t \in flatten (map snd (layers q L))) = (t < L).
Proof.
move=> q0; apply/flatten_mapP/idP => [[_ /mapP [d _ ->]]|tL]; first by rewrite mem_filter mem_iota => /andP [].
eexists; first by apply: (map_f _ (_ : t %% q \in _)); rewrite mem_rev mem_iota ltn_pmod.
by rewrite mem_filter eqxx mem_iota.
Qed.

Lemma layers_duration q L : 0 < q -> duration (layers q L) = L.
Proof.
move=> q0; rewrite /duration -map_comp sumnE big_map (perm_big _ (permEl (perm_rev _))) /= -[RHS](size_iota 0).
elim: (iota 0 L) => [|t ts IH]; first by rewrite big1.
under eq_bigr do rewrite size_filter /= -size_filter.
rewrite big_split /= IH (big_rem (t %% q)) ?mem_iota ?ltn_pmod //= eqxx big1_seq // => d.
by rewrite mem_rem_uniq ?iota_uniq // inE eq_sym => /and3P [_ /negbTE ->].
Qed.

(* It is enough to rule out the strategies in normal form that fire a cover at each coset. *)
Lemma by_normal_form m q L : 1 < q -> coprime m q -> L + 2 <= 2 * (m * q) ->
  (forall s, normal m (m * q) L s ->
     ~ forall v a, covered q s (filter (hits m s v a) (flatten (map snd (layers q L))))) ->
  at_least (m * q) L.+1.
Proof.
move=> q1 co short none; have q0 := ltnW q1; have m0 : 0 < m by case: (m) short => //; rewrite addn2.
have N1 : 1 < m * q := leq_mul m0 q1.
apply: at_least_succ => s0 /(normalise N1 (dvdn_mulr q (dvdnn m)) short) [s cover /none]; apply=> v a x y.
have [t [tL /eqP em eq]] := covers_class m0 q0 co cover a v x y.
by exists t; rewrite // mem_filter mem_layers // tL andbT.
Qed.

Lemma cosets_covered m q s times : (forall v a, covered q s (filter (hits m s v a) times)) ->
  {in cosets m (pattern_of m s times), forall ts, covered q s ts}.
Proof. by move=> cover _ /allpairsP [[v a] [_ _ /= ->]]; rewrite filter_map -map_comp map_id; apply: cover. Qed.

Theorem refute_sound m p k L test : refutes (p ^ k) test -> refute m p k L test -> at_least (m * p ^ k) L.+1.
Proof.
case: k => [//|k] sound /and5P [_ pp]; set q := p ^ k.+1 => co short found.
have q1 : 1 < q by rewrite -(expn0 p) ltn_exp2l // prime_gt1.
have q0 := ltnW q1; have m0 : 0 < m by case: (m) short => //; rewrite addn2.
apply: by_normal_form => // s norm cover.
have [||times refuted all_times] := @walk_sound m s m0 _ _ _ _ [::] _ _ found.
- move=> _ /mapP [d _ ->]; apply: (normal_pattern norm) => t.
  by rewrite mem_filter mem_iota => /andP [].
- move=> v a; apply/build_ok/(run_zero pp) => x y.
  by have [t] := cover v a x y; rewrite mem_filter mem_layers // => /andP [? ?] e; exists t; split; last exact: e.
apply: (sound _ _ (@cosets_covered m q s times _) refuted) => v a x y.
by have [t tin e] := cover v a x y; exists t; rewrite // mem_filter all_times cats0 -mem_filter.
Qed.
