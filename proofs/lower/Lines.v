(* Lines of the plane mod m, and how they meet. The shot s at time t is the line of the points (a, v)
   with a + v * t = s. *)
From Reckon Require Import Sums.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Definition on m t s a v : bool := s == a + v * t %[mod m].

Notation "\plane_ ( a , v < m ) F" := (\sum_(v < m) \sum_(a < m) F)
  (at level 41, F at level 41, a name, v name, m at level 50).

(* The number of points that two lines of directions t and t' have in common, if they meet at all. *)
Definition shared m t t' := gcdn ((t - t') + (t' - t)) m.

Lemma sharedC m t t' : shared m t t' = shared m t' t.
Proof. by rewrite /shared addnC. Qed.

Lemma on_mod m t t' s a a' v v' : t = t' %[mod m] -> a = a' %[mod m] -> v = v' %[mod m] ->
  on m t s a v = on m t' s a' v'.
Proof. by move=> et ea ev; rewrite /on -modnDm -modnMm et ea ev modnMm modnDm. Qed.

Lemma plane_sum m n (f : nat -> nat -> nat -> nat) :
  \plane_(a, v < m) \sum_(i < n) f a v i = \sum_(i < n) \plane_(a, v < m) f a v i.
Proof. by rewrite [RHS]exchange_big; apply: eq_bigr => v _; apply: exchange_big. Qed.

Lemma plane_add m (f g : nat -> nat -> nat) :
  \plane_(a, v < m) (f a v + g a v) = \plane_(a, v < m) f a v + \plane_(a, v < m) g a v.
Proof. by rewrite -big_split; apply: eq_bigr => v _; apply: big_split. Qed.

Lemma plane_scale m c (f : nat -> nat -> nat) : \plane_(a, v < m) c * f a v = c * \plane_(a, v < m) f a v.
Proof. by rewrite big_distrr; apply: eq_bigr => v _; rewrite big_distrr. Qed.

Lemma plane_const m c : \plane_(a, v < m) c = m * m * c.
Proof. by rewrite !sum_const mulnA. Qed.

Lemma plane_le m (f g : nat -> nat -> nat) : (forall a v, a < m -> v < m -> f a v <= g a v) ->
  \plane_(a, v < m) f a v <= \plane_(a, v < m) g a v.
Proof. by move=> le; apply: leq_sum => v _; apply: leq_sum => a _; apply: le. Qed.

Lemma plane_eq m (f g : nat -> nat -> nat) : (forall a v, f a v = g a v) ->
  \plane_(a, v < m) f a v = \plane_(a, v < m) g a v.
Proof. by move=> e; apply: eq_bigr => v _; apply: eq_bigr => a _. Qed.

Lemma one_solution m u x y : 0 < m -> coprime m u -> \sum_(v < m) (y == x + v * u %[mod m]) = 1.
Proof. by move=> m0 co; rewrite (sum_affine x (fun z => y %% m == z)) // sum_one ?ltn_pmod. Qed.

Lemma count_solutions m d x y : 0 < m ->
  \sum_(v < m) (y == x + v * d %[mod m]) = gcdn d m * (y == x %[mod gcdn d m]).
Proof.
move=> m0; have g0 : 0 < gcdn d m by rewrite gcdn_gt0 m0 orbT.
have [/dvdnP [d' dE] /dvdnP [m' mE]] := (dvdn_gcdl d m, dvdn_gcdr d m).
have co : coprime m' d' by rewrite /coprime -(eqn_pmul2r g0) muln_gcdl -dE -mE mul1n gcdnC.
move: (gcdn d m) g0 dE mE => g g0 -> mE; have m'0 : 0 < m' by lia.
case: eqP => [e|ne]; last first.
  rewrite muln0 big1 // => v _; case: eqP => // /(congr1 (modn^~ g)).
  by rewrite !modn_dvdm ?mE ?dvdn_mull // mulnA addnC modnMDl.
rewrite (eq_bigr (fun v : 'I_m => (y %/ g == x %/ g + v * d' %[mod m']) : nat)) => [|v _]; last first.
  rewrite {1}(divn_eq y g) {1}(divn_eq x g) e addnAC eqn_modDr mulnA -mulnDl.
  by move: (nat_of_ord v) => w; rewrite mE -!muln_modl eqn_pmul2r.
rewrite mE mulnC (sum_blocks _ _ (fun v => y %/ g == x %/ g + v * d' %[mod m'])) -sum_const.
apply: eq_bigr => j _; rewrite -[RHS](one_solution (x %/ g) (y %/ g) m'0 co); apply: eq_bigr => i _.
by rewrite mulnDl addnA [_ + m' * j * d']addnC -mulnA (mulnC m') modnMDl.
Qed.

Section Plane.
Variable m : nat.
Hypothesis m0 : 0 < m.

(* A line has one point of each velocity. *)
Lemma on_column t s v : \sum_(a < m) on m t s a v = 1.
Proof.
by rewrite -(one_solution (v * t) s m0 (coprimen1 m)); apply: eq_bigr => a _; rewrite muln1 addnC.
Qed.

Lemma line_size t s : \plane_(a, v < m) on m t s a v = m.
Proof. by under eq_bigr do rewrite on_column; rewrite sum_const muln1. Qed.

Lemma common_points t s t' s' :
  \plane_(a, v < m) on m t s a v * on m t' s' a v = shared m t t' * (s == s' %[mod shared m t t']).
Proof.
wlog le : t s t' s' / t <= t' => [sym|].
  case/orP: (leq_total t t') => /sym // e; rewrite sharedC eq_sym -e.
  by apply: eq_bigr => v _; apply: eq_bigr => a _; apply: mulnC.
rewrite /shared (eqP le) add0n eq_sym -count_solutions //; apply: eq_bigr => v _.
rewrite -[RHS]mul1n -(on_column t s v) big_distrl; apply: eq_bigr => a _ /=.
by rewrite /on; case: eqP => // e; rewrite -[(s + _) %% m]modnDml e modnDml -addnA -mulnDr subnKC.
Qed.

Lemma common_points_le t s t' s' : \plane_(a, v < m) on m t s a v * on m t' s' a v <= shared m t t'.
Proof. by rewrite common_points; case: eqP; rewrite ?muln1 ?muln0. Qed.

(* Every direction sees the others alike. *)
Lemma sum_shared t (f : nat -> nat) : t < m -> \sum_(t' < m) f (shared m t t') = \sum_(d < m) f (gcdn d m).
Proof.
move=> tm; rewrite -(sum_affine t (fun t' => f (shared m t t')) m0 (coprimen1 m)).
apply: eq_bigr => -[d dm] _ /=; rewrite muln1 /shared; congr f.
case: (ltnP (t + d) m) => [small|wraps]; first by rewrite modn_small //; congr gcdn; lia.
rewrite -(subnK wraps) modnDr modn_small; last lia.
rewrite (_ : _ + _ = m - d); last lia.
by rewrite -{2 3}(subnK (ltnW dm)) gcdnDl gcdnDr gcdnC.
Qed.

(** * The plane as a list, and the maps that keep lines *)

Definition pairs := [seq (a, v) | v <- iota 0 m, a <- iota 0 m].

Lemma mem_pairs c : (c \in pairs) = (c.1 < m) && (c.2 < m).
Proof.
apply/allpairsP/andP=> [[c' [+ + ->]]|[]]; first by rewrite !mem_iota.
by case: c => a v; exists (v, a); rewrite !mem_iota.
Qed.

Lemma pairs_uniq : uniq pairs.
Proof. by rewrite allpairs_uniq ?iota_uniq // => -[? ?] [? ?] _ _ [-> ->]. Qed.

Lemma sum_pairs (f : nat * nat -> nat) : sumn (map f pairs) = \plane_(a, v < m) f (a : nat, v : nat).
Proof.
rewrite sumnE big_map big_allpairs_dep -[m in iota 0 m]subn0 big_mkord.
by apply: eq_bigr => v _; rewrite big_mkord.
Qed.

(* The map (a, v) -> (b + y v + u a, c + z v). *)
Definition moved b y u c z (x : nat * nat) := ((b + x.2 * y + x.1 * u) %% m, (c + x.2 * z) %% m).

Lemma on_moved b y u c z t x a v (i := moved b y u c z (a, v)) :
  on m t x i.1 i.2 = (x == b + c * t + (a * u + v * (y + z * t)) %[mod m]).
Proof. by rewrite (on_mod _ erefl (modn_mod _ _) (modn_mod _ _)) /on /=; congr (_ == _ %% m); lia. Qed.

(* The map (a, v) -> (b + u a, c + u v) keeps each direction. *)
Lemma on_shifted b c u t x y (i := moved b 0 u c u y) : coprime m u ->
  on m t (b + c * t + x * u) i.1 i.2 = on m t x y.1 y.2.
Proof.
case: y @i => a v; cbv zeta => unit; rewrite on_moved eqn_modDl add0n (mulnC u) mulnA -mulnDl.
exact: mod_cancel.
Qed.

Lemma plane_moved b y u c z (f : nat * nat -> nat) : coprime m u -> coprime m z ->
  \plane_(a, v < m) f (moved b y u c z (a : nat, v : nat)) = \plane_(a, v < m) f (a : nat, v : nat).
Proof.
move=> mu mz; rewrite -[RHS](sum_affine c (fun v => \sum_(a < m) f (a : nat, v)) m0 mz).
by apply: eq_bigr => v _; apply: (sum_affine (b + v * y) (fun a => f (a, (c + v * z) %% m))).
Qed.

Definition units := [seq u <- iota 0 m | coprime m u].

End Plane.
