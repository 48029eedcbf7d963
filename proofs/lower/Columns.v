(* The column bound. A column is the m classes of one velocity, and each shot meets just one of them. *)
From Reckon Require Import Sums Lines Shapes Classes Moments.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Definition blocking p := (3 * p + 1) %/ 2.

(* How many batches of u times, all of one residue mod p, there are. *)
Definition batches p u L := \sum_(r < p) times L p r %/ u.

(* A column with at most f full classes has at least this many large ones. *)
Definition large_classes m p u L f :=
  (m * blocking p - f * (blocking p - p) - batches p u L + blocking p - 1) %/ blocking p.

Definition column_fits m p u L f :=
  m * (u * blocking p) + large_classes m p u L f * (large p u - u * blocking p) <=
    L + f * (u * (blocking p - p)).

Lemma sum_div n d (f : nat -> nat) : 0 < d -> \sum_(i < n) f i %/ d <= (\sum_(i < n) f i) %/ d.
Proof. by move=> d0; rewrite leq_divRL // big_distrl leq_sum // => i _; apply: leq_trunc_div. Qed.

(* Lines whose directions differ by a unit have only one point in common. *)
Lemma two_lines m d t x y a v a' v' : coprime m d -> a < m -> v < m -> a' < m -> v' < m ->
  on m t x a v -> on m t x a' v' -> on m (t + d) y a v -> on m (t + d) y a' v' -> a = a' /\ v = v'.
Proof.
rewrite /on => co am vm am' vm' /eqP-> /eqP e /eqP->.
rewrite !mulnDr !addnA -modnDml e modnDml eqn_modDl mod_cancel // !modn_small // => /eqP vv.
by move/eqP: e; rewrite vv eqn_modDr !modn_small // => /eqP.
Qed.

(* So if no number from 1 to d - 1 has a factor in common with m, two classes share at most one in every d times of a
   residue. Then the T times of a residue cannot meet two classes n times each, if 2n > T + T/d, rounded up. *)
Lemma one_class m p L s d n r (T := times L p 0) : r < p -> coprime m p -> 0 < d ->
  T + times T d 0 < 2 * n -> (forall j, 0 < j < d -> coprime m j) ->
  \plane_(a, v < m) (n <= hits m L s p a v r) <= (n <= times L p r).
Proof.
move=> rp mp d0 short units; rewrite pair_bigA /=; case: (leqP n) => [_|few]; last first.
  by rewrite big1 // => c _; rewrite leqNgt (leq_ltn_trans (hits_le _ _ _ _ _ rp)).
apply: sum_unique => c c' many many'; apply: contraTeq short => other; rewrite -leqNgt mul2n -addnn.
pose met (c : 'I_m * 'I_m) i := on m (r + p * i) (s (r + p * i)) c.2 c.1.
apply: leq_trans (leq_add many many') _; rewrite !hitsE // -big_split /=.
apply: leq_trans (_ : \sum_(i < T) (1 + (met c i && met c' i)) <= _).
  rewrite -(sum_widen (fun i => met c i + met c' i) (times_le L p r)); apply: leq_sum => i _.
  by case: (_ < _) (met c i) (met c' i) => [] [] [].
rewrite big_split sum_const muln1 leq_add2l; apply: (sum_sparse _ (mark := fun i => met c i && met c' i)) => //.
move=> i j /units mj /andP [ci c'i]; apply: contra other; rewrite /met mulnDr addnA => /andP [cj c'j].
have [|||||/val_inj e2 /val_inj e1] := two_lines _ _ _ _ _ ci c'i cj c'j; rewrite ?coprimeMr ?mp //.
by apply/eqP/injective_projections.
Qed.

Section Columns.
Variables (m p k L : nat) (s : nat -> nat).
Hypotheses (win : split_win m p k L s) (p2 : 2 < p).
Local Notation u := (p ^ k).
Local Notation q := (p * u).
Local Notation B := (blocking p).
Local Notation hits := (hits m L s p).
Local Notation full := (full m p k L s).

Let m0 := m_pos win.
Let u0 := u_pos win.
Let p0 : 0 < p. Proof. lia. Qed.

Lemma blockingE : 2 * B = 3 * p + 1.
Proof. by rewrite /blocking; case: (even_prime (p_prime win)); lia. Qed.

Let held a v := \sum_(r < p) hits a v r %/ u.
Let is_large a v := ~~ full a v && (held a v < B).

Let class_batches a v : B <= held a v + full a v * (B - p) + is_large a v * B.
Proof.
rewrite /is_large; case: (boolP (full a v)) => [/existsP [r]|_] /=; last by case: ltnP; lia.
by rewrite -leq_divRL // => /leq_trans/(_ (sum_term (fun r => hits a v r %/ u) (ltn_ord r))); rewrite /held;
  lia.
Qed.

Let class_lines a v : u * B + is_large a v * (large p u - u * B) <= lines m L s a v + full a v * (u * (B - p)).
Proof.
have BE := blockingE; rewrite /is_large; case: (boolP (full a v)) => [/(full_needs win p2) [n _]|few] /=.
  by rewrite mulnBr; lia.
have [n _] := other_needs win p2 few; rewrite -BE in n; case: ltnP => short; last lia.
case: (class_shape win a v) => [r rp many|E le many _|_]; last by rewrite sum_hits //; lia.
  by case/existsP: few; exists (Ordinal rp).
suff : \sum_(r < p) E r <= held a v by lia.
by apply: leq_sum => r _; rewrite leq_divRL // mulnC.
Qed.

Lemma column_needs v f : \sum_(a < m) full a v <= f -> column_fits m p u L f.
Proof.
move=> few; pose b := \sum_(a < m) is_large a v.
have some : large_classes m p u L f <= b.
  have : m * B <= batches p u L + f * (B - p) + b * B.
    rewrite -sum_const; apply: leq_trans (leq_sum _ (fun (a : 'I_m) _ => class_batches a v)) _.
    rewrite !big_split -!big_distrl /= leq_add2r leq_add ?leq_mul // exchange_big; apply: leq_sum => r _.
    by rewrite -(column_hits L s m0 v (ltn_ord r)) (sum_div _ (fun a => hits a v r)).
  have : 0 < B by have := blockingE; lia.
  rewrite /large_classes; move: (B) (b) (f * _) => x y z x0 le; rewrite -ltnS ltn_divLR //; lia.
apply: leq_trans (leq_add (leqnn _) (leq_mul some (leqnn _))) (leq_trans _ (leq_add (leqnn _)
  (leq_mul few (leqnn _)))).
rewrite -[X in _ <= X + _](column_lines L s m0 v) -[m * _]sum_const !big_distrl -!big_split.
by apply: leq_sum => a _; apply: class_lines.
Qed.

(* If at most F classes are full, some column has at most F/m of them. *)
Theorem column_bound F : \plane_(a, v < m) full a v <= F -> column_fits m p u L (F %/ m).
Proof.
move=> few; have [v _ least] := sum_average (fun v => \sum_(a < m) full a v) m0.
by apply: (@column_needs v); rewrite leq_divRL // mulnC (leq_trans least).
Qed.

(* Two classes share at most every other time of a residue, so a short strategy fills only one. *)
Theorem full_by_pairs : 3 * times L p 0 + 1 < 4 * q ->
  \plane_(a, v < m) full a v <= \sum_(r < p) (q <= times L p r).
Proof.
move=> short; apply: leq_trans (@plane_le m full (fun a v => \sum_(r < p) (q <= hits a v r)) _) _ => [a v _ _|].
  by case: (boolP (full a v)) => // /existsP [r many]; rewrite (bigD1 r) //= many.
rewrite (plane_sum _ _ (fun a v r => q <= hits a v r)); apply: leq_sum => r _.
apply: (@one_class m p L s 2) => // [||[|[|]] //]; rewrite ?coprimen1 ?(mp_coprime win) //.
by move: (times L p 0) (q) short => T n; rewrite /times; clear; lia.
Qed.

End Columns.
