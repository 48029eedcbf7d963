(* Ways to rearrange a finite sum. A condition is written as a factor, which is 1 or 0. *)
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

Lemma sum_const n c : \sum_(i < n) c = n * c.
Proof. by rewrite sum_nat_const card_ord. Qed.

Lemma sum_listed n (f : nat -> nat) : sumn [seq f i | i <- iota 0 n] = \sum_(i < n) f i.
Proof. by rewrite sumnE big_map -(big_mkord xpredT) /index_iota subn0. Qed.

Lemma sum_term n (f : nat -> nat) i : i < n -> f i <= \sum_(j < n) f j.
Proof. by move=> lt; rewrite (bigD1 (Ordinal lt)) // leq_addr. Qed.

Lemma sum_point n (f : nat -> nat) i : i < n -> \sum_(j < n) (i == j) * f j = f i.
Proof.
move=> lt; rewrite (bigD1 (Ordinal lt)) //= eqxx mul1n big1 ?addn0 // => j.
by rewrite eq_sym -val_eqE => /negbTE ->.
Qed.

Lemma sum_one n i : i < n -> \sum_(j < n) (i == j) = 1.
Proof. by move=> lt; rewrite -(sum_point (fun=> 1) lt); apply: eq_bigr => j _; rewrite muln1. Qed.

Lemma sum_equal (T : finType) (x : T) : \sum_y (x == y) = 1.
Proof. by rewrite (bigD1 x) //= eqxx big1 // => y; rewrite eq_sym => /negbTE ->. Qed.

Lemma sum_unique (T : finType) (P : pred T) : (forall x y, P x -> P y -> x = y) -> \sum_x P x <= 1.
Proof.
move=> one; case: (pickP P) => [x Px|none]; last by rewrite big1 // => x _; rewrite none.
by rewrite -(sum_equal x); apply: leq_sum => y _; case Py: (P y); rewrite // (one x y) ?eqxx.
Qed.

Lemma sum_option (T : finType) (f : option T -> nat) : \sum_x f x = f None + \sum_x f (Some x).
Proof. by rewrite ![index_enum _]unlock [@Finite.enum in LHS]unlock big_cons big_map. Qed.

Lemma sum_product n n' (f g : nat -> nat) :
  (\sum_(i < n) f i) * (\sum_(j < n') g j) = \sum_(i < n) \sum_(j < n') f i * g j.
Proof. by rewrite big_distrl; apply: eq_bigr => i _; apply: big_distrr. Qed.

Lemma sum_widen n n' (f : nat -> nat) : n <= n' -> \sum_(i < n') (i < n) * f i = \sum_(i < n) f i.
Proof.
move=> le; rewrite (big_ord_widen _ f le) [RHS]big_mkcond.
by apply: eq_bigr => i _; case: (_ < _); rewrite ?mul1n.
Qed.

Lemma sum_blocks n d (f : nat -> nat) : \sum_(t < n * d) f t = \sum_(j < n) \sum_(i < d) f (i + d * j).
Proof.
elim: n => [|n IH]; first by rewrite !big_ord0.
rewrite big_ord_recr mulSnr big_split_ord /= IH; congr (_ + _).
by apply: eq_bigr => i _; rewrite addnC mulnC.
Qed.

Lemma sum_by_residue n d (key f : nat -> nat) : 0 < d ->
  \sum_(r < d) \sum_(t < n) (key t %% d == r) * f t = \sum_(t < n) f t.
Proof.
move=> d0; rewrite exchange_big; apply: eq_bigr => t _.
exact: (sum_point (fun=> f t) (ltn_pmod _ d0)).
Qed.

(* Some term is at most the average. *)
Lemma sum_average n (f : nat -> nat) : 0 < n -> exists2 i, i < n & n * f i <= \sum_(j < n) f j.
Proof.
move=> n0; case: (@arg_minnP _ (Ordinal n0) xpredT (fun i => f i)) => // i _ least.
by exists i; rewrite // -sum_const leq_sum.
Qed.

(** * Congruences *)

Lemma mod_cancel m u a b : coprime m u -> (a * u == b * u %[mod m]) = (a == b %[mod m]).
Proof.
move=> co; wlog le : a b / b <= a => [sym|].
  by case/orP: (leq_total a b) => /sym //; rewrite eq_sym => ->; rewrite eq_sym.
by rewrite !eqn_mod_dvd ?leq_mul // -mulnBl Gauss_dvdl.
Qed.

Lemma sum_affine m x u (f : nat -> nat) : 0 < m -> coprime m u ->
  \sum_(a < m) f ((x + a * u) %% m) = \sum_(a < m) f a.
Proof.
move=> m0 co; rewrite [RHS](@reindex_inj _ _ _ _ (fun a : 'I_m => Ordinal (ltn_pmod (x + a * u) m0))) //.
by move=> a b [/eqP]; rewrite eqn_modDl mod_cancel // !modn_small // => /eqP /val_inj.
Qed.

(* The number below m * n that is x mod m and y mod n. *)
Definition crt m n x y := chinese m n x y %% (m * n).

Lemma crt_left m n x y : coprime m n -> crt m n x y = x %[mod m].
Proof. by move=> co; rewrite modn_dvdm ?dvdn_mulr // chinese_modl. Qed.

Lemma crt_right m n x y : coprime m n -> crt m n x y = y %[mod n].
Proof. by move=> co; rewrite modn_dvdm ?dvdn_mull // chinese_modr. Qed.

Lemma sum_crt m n (f : nat -> nat) : 0 < m -> 0 < n -> coprime m n ->
  \sum_(t < m * n) f t = \sum_(x < m) \sum_(y < n) f (crt m n x y).
Proof.
move=> m0 n0 co; rewrite -(sum_by_residue _ id f m0); apply: eq_bigr => x _.
rewrite -(sum_by_residue _ id (fun t => (t %% m == x) * f t) n0); apply: eq_bigr => y _.
rewrite -(@sum_point (m * n) f (crt m n x y)) ?ltn_pmod ?muln_gt0 ?m0 //; apply: eq_bigr => t _.
rewrite mulnA mulnb -[in RHS](modn_small (ltn_ord t)) chinese_remainder // chinese_modl // chinese_modr //.
by rewrite !(modn_small (ltn_ord _)) andbC eq_sym [_ == _ %% n]eq_sym.
Qed.

(* How many of the times 0, ..., L - 1 are r mod d. *)
Definition times L d r := (L + d - 1 - r) %/ d.

Lemma ltn_times L d r i : r < d -> (i < times L d r) = (r + d * i < L).
Proof. by move=> rd; rewrite leq_divRL; lia. Qed.

Lemma times_le L d r : times L d r <= times L d 0.
Proof. by rewrite leq_div2r // leq_sub2l. Qed.

(* If no two marks are less than d apart, each block of d has at most one. *)
Lemma sum_sparse n d (mark : pred nat) : 0 < d -> (forall i j, 0 < j < d -> mark i -> ~~ mark (i + j)) ->
  \sum_(i < n) mark i <= times n d 0.
Proof.
move=> d0 apart; have fits : n <= times n d 0 * d by rewrite leqNgt mulnC -[d * _]add0n -ltn_times // ltnn.
rewrite -(sum_widen mark fits) (sum_blocks _ _ (fun i => (i < n) * mark i)) -[X in _ <= X]muln1 -sum_const.
apply: leq_sum => b _; under eq_bigr do rewrite mulnb; apply: sum_unique => i j /andP [_ +] /andP [_].
wlog le : i j / i <= j => [sym mi mj|]; first by case/orP: (leq_total i j) => /sym ->.
move/(apart _ (j - i)); rewrite addnAC subnKC // (leq_ltn_trans (leq_subr _ _)) // andbT subn_gt0 => far mj.
by apply/eqP; rewrite -val_eqE eqn_leq le leqNgt; apply: contraL mj.
Qed.

Lemma sum_residue L d r (f : nat -> nat) : r < d ->
  \sum_(t < L) (t %% d == r) * f t = \sum_(i < times L d r) f (r + d * i).
Proof.
move=> rd; have few : times L d r <= L by rewrite leqNgt ltn_times //; nia.
rewrite -(@sum_widen L (L * d) (fun t => (t %% d == r) * f t)) ?leq_pmulr //; last lia.
rewrite (sum_blocks _ _ (fun t => (t < L) * ((t %% d == r) * f t))).
rewrite -(sum_widen (fun i => f (r + d * i)) few); apply: eq_bigr => j _.
rewrite ltn_times // -(sum_point (fun i => (i + d * j < L) * f (i + d * j)) rd); apply: eq_bigr => i _.
by rewrite mulnCA [in _ %% d]addnC [in _ %% d]mulnC modnMDl modn_small // eq_sym.
Qed.

(** * Sums of squares *)

(* No whole number k lies between c and c + 1. *)
Lemma chord c k : (2 * c + 1) * k <= k * k + c * (c + 1).
Proof. by case: (leqP k c) => /subnK <-; move: (_ - _) => d; nia. Qed.

Lemma sum_chord n c (k : nat -> nat) :
  (2 * c + 1) * (\sum_(i < n) k i) <= \sum_(i < n) k i * k i + n * (c * (c + 1)).
Proof. by rewrite -[n * _]sum_const big_distrr -big_split leq_sum // => i _; apply: chord. Qed.

Lemma cauchy_schwarz n (k : nat -> nat) :
  (\sum_(i < n) k i) * (\sum_(i < n) k i) <= n * \sum_(i < n) k i * k i.
Proof.
suff : \sum_(i < n) \sum_(j < n) 2 * (k i * k j) <= \sum_(i < n) \sum_(j < n) (k i * k i + k j * k j).
  under eq_bigr do rewrite -big_distrr /=; under [X in _ <= X]eq_bigr do rewrite big_split sum_const /=.
  by rewrite [X in _ <= X]big_split /= -!big_distrr sum_const sum_product /=; lia.
apply: leq_sum => i _; apply: leq_sum => j _.
by case/orP: (leq_total (k i) (k j)) => /subnK <-; move: (_ - _) => d; nia.
Qed.
