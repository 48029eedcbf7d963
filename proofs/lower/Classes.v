(* The residue classes mod m of a strategy for N = m * q, where q = p * u and u = p^k. *)
From Reckon Require Import Game Sums Lines Lacunary Shapes.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(* The most points that the ordered pairs of lines of one layer can share, summed over the layers. *)
Definition meetings m q L := \sum_(t < L) \sum_(t' < L) (t == t' %[mod q]) * shared m t t'.

Section Counts.
Variables (m L : nat) (s : nat -> nat).
Hypothesis m0 : 0 < m.

(* How many shots meet the class (a, v), and how many do so at the times that are r mod d. *)
Definition lines a v := \sum_(t < L) on m t (s t) a v.
Definition hits d a v r := \sum_(t < L) (t %% d == r) * on m t (s t) a v.
Definition squares q a v := \sum_(j < q) hits q a v j * hits q a v j.

Lemma sum_hits d a v : 0 < d -> \sum_(r < d) hits d a v r = lines a v.
Proof. exact: (sum_by_residue _ id (fun t => on m t (s t) a v)). Qed.

Lemma hitsE d a v r : r < d -> hits d a v r = \sum_(i < times L d r) on m (r + d * i) (s (r + d * i)) a v.
Proof. exact: (sum_residue _ (fun t => on m t (s t) a v)). Qed.

Lemma hits_le d a v r : r < d -> hits d a v r <= times L d r.
Proof. by move=> rd; rewrite hitsE // -[X in _ <= X]muln1 -sum_const leq_sum // => i _; apply: leq_b1. Qed.

Lemma column_lines v : \sum_(a < m) lines a v = L.
Proof. by rewrite exchange_big; under eq_bigr do rewrite on_column //; rewrite sum_const muln1. Qed.

Lemma column_hits d v r : r < d -> \sum_(a < m) hits d a v r = times L d r.
Proof.
move=> rd; under eq_bigr do rewrite hitsE //.
by rewrite exchange_big; under eq_bigr do rewrite on_column //; rewrite sum_const muln1.
Qed.

(* Each class needs B lines, less d for each time that it is excused. Some column has its share of the F excuses
   at most. *)
Lemma column_average B d (excuses : nat -> nat -> nat) F : (forall a v, B <= lines a v + excuses a v * d) ->
  \plane_(a, v < m) excuses a v <= F -> m * B <= L + F %/ m * d.
Proof.
move=> need few; have [v _ least] := sum_average (fun v => \sum_(a < m) excuses a v) m0.
rewrite -sum_const; apply: leq_trans (leq_sum _ (fun (a : 'I_m) _ => need a v)) _.
by rewrite big_split -big_distrl /= column_lines leq_add2l leq_mul // leq_divRL // mulnC (leq_trans least).
Qed.

Lemma plane_lines : \plane_(a, v < m) lines a v = m * L.
Proof. by under eq_bigr do rewrite column_lines; rewrite sum_const. Qed.

Lemma plane_squares q : 0 < q -> \plane_(a, v < m) squares q a v <= meetings m q L.
Proof.
move=> q0; pose pair a v t t' := (t == t' %[mod q]) * (on m t (s t) a v * on m t' (s t') a v).
rewrite (@plane_eq m (squares q) (fun a v => \sum_(t < L) \sum_(t' < L) pair a v t t')) => [|a v].
  rewrite (plane_sum _ _ (fun a v t => \sum_(t' < L) pair a v t t')); apply: leq_sum => t _.
  rewrite (plane_sum _ _ (fun a v => pair a v t)); apply: leq_sum => t' _.
  by rewrite (plane_scale _ _ (fun a v => on m t (s t) a v * on m t' (s t') a v)) leq_mul ?common_points_le.
rewrite /squares; under eq_bigr do rewrite [X in X * _]/hits big_distrl.
rewrite exchange_big; apply: eq_bigr => t _ /=; under eq_bigr do rewrite -mulnA.
rewrite (sum_point (fun j => on m t (s t) a v * hits q a v j)) ?ltn_pmod // big_distrr.
by apply: eq_bigr => t' _; rewrite /= mulnCA eq_sym.
Qed.

(* The times that are r mod p make up u layers. *)
Lemma hits_layers p u a v r : 0 < u -> r < p -> hits p a v r = \sum_(i < u) hits (p * u) a v (r + p * i).
Proof.
move=> u0 rp; have q0 : 0 < p * u by nia.
have tE : times (p * u) p r = u.
  by apply/eqP; rewrite eqn_leq leqNgt -{3}(prednK u0) !ltn_times //; nia.
have := sum_residue (p * u) (hits (p * u) a v) rp; rewrite tE => <-; under [RHS]eq_bigr do rewrite big_distrr.
rewrite exchange_big; apply: eq_bigr => t _ /=; under eq_bigr do rewrite mulnCA.
by rewrite (sum_point (fun j => (j %% p == r) * on m t (s t) a v)) ?ltn_pmod // modn_dvdm ?dvdn_mulr.
Qed.

Lemma sum_layers p u (f : nat -> nat) : \sum_(j < p * u) f j = \sum_(r < p) \sum_(i < u) f (r + p * i).
Proof. by rewrite mulnC sum_blocks exchange_big. Qed.

(* If u * E lines are spread over u layers, their squares add up to at least u * E^2. *)
Lemma squares_ge p u a v (E : nat -> nat) : 0 < u -> (forall r, r < p -> u * E r <= hits p a v r) ->
  u * (\sum_(r < p) E r * E r) <= squares (p * u) a v.
Proof.
move=> u0 le; rewrite /squares (sum_layers _ _ (fun j => hits _ a v j * hits _ a v j)) big_distrr.
apply: leq_sum => -[r rp] _ /=; have := sum_chord u (E r) (fun i => hits (p * u) a v (r + p * i)).
by rewrite -hits_layers //; have := leq_mul (leqnn (2 * E r + 1)) (le r rp); rewrite /=; lia.
Qed.

End Counts.

(* A winning strategy of L shots for m * p^(k+1). *)
Record split_win m p k L s : Prop := SplitWin {
  m_pos : 0 < m; p_prime : prime p; mp_coprime : coprime m p; wins_split : covers (m * (p * p ^ k)) L s }.

Section Winning.
Variables (m p k L : nat) (s : nat -> nat).
Hypothesis win : split_win m p k L s.

Lemma u_pos : 0 < p ^ k.
Proof. by rewrite expn_gt0 prime_gt0 ?(p_prime win). Qed.

Lemma q_pos : 0 < p * p ^ k.
Proof. by rewrite muln_gt0 u_pos prime_gt0 ?(p_prime win). Qed.

Lemma mq_coprime : coprime m (p * p ^ k).
Proof. by rewrite -expnS coprimeXr ?(mp_coprime win). Qed.

Theorem class_lacunary a v : lacunary p (p ^ k.+1) (hits m L s p a v).
Proof.
apply: (@cover_lacunary p (p_prime win) k L (fun t => on m t (s t) a v) s) => x y.
have [t [tL /eqP]] := covers_class (m_pos win) q_pos mq_coprime (wins_split win) a v x y.
by exists t; rewrite expnS.
Qed.

Theorem class_shape a v : has_shape p k (hits m L s p a v).
Proof. exact: (lacunary_shape (p_prime win) (@class_lacunary a v)). Qed.

End Winning.
