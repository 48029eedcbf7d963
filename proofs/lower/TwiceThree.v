(* The two-column bound: f(2q) >= 32q/9 for q = 3^(k+3). Write q = 27 w. A length below 96 w has at most
   16 w times of each residue mod 6. *)
From Reckon Require Import Sums Lines Shapes Classes.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(* The shapes of a class with x, y and z lines in the three residues: full, scaled or large. *)
Definition is_full w x y z := 27 * w <= x \/ 27 * w <= y \/ 27 * w <= z.
Definition is_scaled w x y z := [/\ 9 * w <= x, 9 * w <= y & 9 * w <= z] /\
  (18 * w <= x /\ 18 * w <= y \/ 18 * w <= x /\ 18 * w <= z \/ 18 * w <= y /\ 18 * w <= z).
Definition fits w x y z := is_full w x y z \/ 51 * w <= x + y + z \/ is_scaled w x y z.

Lemma shape_fits k e : has_shape 3 k.+2 e -> fits (3 ^ k) (e 0) (e 1) (e 2).
Proof.
case=> [r|E le|_]; rewrite ?big_ord_recr ?big_ord0 /= /large ?expnS.
- by move=> r3 many; left; rewrite /is_full; case: r r3 many => [|[|[|]]]; lia.
- move: (le 0) (le 1) (le 2); rewrite !expnS; move: (3 ^ k) (E 0) (E 1) (E 2) => w x y z.
  have steps n c : 3 * (3 * w) * c <= n -> 27 * w <= n \/ c = 0 \/ c = 1 /\ 9 * w <= n \/ c = 2 /\ 18 * w <= n.
    by case: c => [|[|[|c]]]; lia.
  move=> /steps [fx|lx] /steps [fy|ly] /steps [fz|lz] sum _; try by left; rewrite /is_full; tauto.
  by right; right; clear steps; split; try split; lia.
- by right; left; lia.
Qed.

(* In a column, one class is full, and the other is full or large. *)
Lemma one_column w x y z x' y' z' : x + x' <= 32 * w -> y + y' <= 32 * w -> z + z' <= 32 * w ->
  x + y + z + (x' + y' + z') < 96 * w -> fits w x y z -> fits w x' y' z' ->
  is_full w x y z /\ (is_full w x' y' z' \/ 51 * w <= x' + y' + z') \/
  is_full w x' y' z' /\ 51 * w <= x + y + z.
Proof.
move=> cx cy cz short [f|[l|[[? ? ?] sc]]] [f'|[l'|[[? ? ?] sc']]]; try tauto; exfalso; try lia.
  by rewrite /is_full in f; lia.
by rewrite /is_full in f'; lia.
Qed.

(* The lines of one residue in the classes c and c' of a column, and d and d' of the other column. Each
   direction mod 2 joins c to d and c' to d', or else c to d' and c' to d. *)
Definition joined w c c' d d' := exists i i' j j',
  [/\ c = i + j, c' = i' + j', d = i + j' & d' = i' + j] /\ i + i' <= 16 * w /\ j + j' <= 16 * w.

Lemma joined_sums w c c' d d' : joined w c c' d d' -> c + c' <= 32 * w /\ d + d' <= 32 * w.
Proof. by case=> ? [? [? [? [[]]]]]; lia. Qed.

Lemma joined_left w c c' d d' : joined w c c' d d' -> joined w c' c d d'.
Proof. by case=> i [i' [j [j' [[]]]]]; exists j', j, i', i; split; try split; lia. Qed.

Lemma joined_right w c c' d d' : joined w c c' d d' -> joined w c c' d' d.
Proof. by case=> i [i' [j [j' [[]]]]]; exists j, j', i, i'; split; try split; lia. Qed.

Lemma joined_bounds w c c' d d' : joined w c c' d d' ->
  (c + c' <= 32 * w /\ d + d' <= 32 * w) /\
  c + d' <= 48 * w /\ c' + d <= 48 * w /\ c + d <= 48 * w /\ c' + d' <= 48 * w.
Proof. by case=> ? [? [? [? [[]]]]]; lia. Qed.

Lemma two_columns w x1 y1 z1 x2 y2 z2 x3 y3 z3 x4 y4 z4 : 0 < w ->
  joined w x1 x2 x3 x4 -> joined w y1 y2 y3 y4 -> joined w z1 z2 z3 z4 ->
  is_full w x1 y1 z1 -> is_full w x2 y2 z2 \/ 51 * w <= x2 + y2 + z2 ->
  is_full w x3 y3 z3 -> is_full w x4 y4 z4 \/ 51 * w <= x4 + y4 + z4 -> False.
Proof. by move=> w0 /joined_bounds ? /joined_bounds ? /joined_bounds ?; rewrite /is_full; lia. Qed.

Lemma each_below n (P : pred nat) : all P (iota 0 n) -> forall i, i < n -> P i.
Proof. by move=> /allP each i lt; rewrite each // mem_iota. Qed.

Lemma hits_joined w L s r (h := fun a v => hits 2 L s 3 a v r) : L <= 96 * w -> r < 3 ->
  joined w (h 0 0) (h 1 0) (h 0 1) (h 1 1).
Proof.
move=> short r3; pose n d x := \sum_(t < L) (t %% 6 == (3 * d + 4 * r) %% 6) * (s t %% 2 == x).
have cell d : n d 0 + n d 1 <= 16 * w.
  rewrite -big_split /=; under eq_bigr do rewrite -mulnDr.
  rewrite (sum_residue _ (fun t => (s t %% 2 == 0) + (s t %% 2 == 1))) ?ltn_mod //.
  apply: leq_trans (_ : times L 6 ((3 * d + 4 * r) %% 6) * 1 <= _); last by rewrite /times; lia.
  by rewrite -[X in _ <= X]sum_const leq_sum // => i _; lia.
have hE a v : a < 2 -> v < 2 -> h a v = n 0 a + n 1 ((a + v) %% 2).
  move=> a2 v2; rewrite -big_split; apply: eq_bigr => t _ /=.
  rewrite (@on_mod 2 t (t %% 6) _ a a v v) ?modn_dvdm // -(@modn_dvdm 6 t 3) // /on.
  move: (t %% 6) (ltn_mod t 6) (s t %% 2) (ltn_mod (s t) 2) => t6 t66 x x2; apply/eqP.
  move: x x2; apply: each_below; move: t6 t66; apply: each_below; move: v v2; apply: each_below.
  by move: a a2; apply: each_below; move: (r) r3; apply: each_below; vm_compute.
by exists (n 0 0), (n 0 1), (n 1 0), (n 1 1); rewrite !hE // !cell.
Qed.

Theorem twice_three_bound k L s : split_win 2 3 k.+2 L s -> 96 * 3 ^ k <= L.
Proof.
move=> win; rewrite leqNgt; apply/negP=> short; have w0 : 0 < 3 ^ k by rewrite expn_gt0.
have [X Y Z] := And3 (@hits_joined _ L s 0 (ltnW short) isT) (@hits_joined _ L s 1 (ltnW short) isT)
  (@hits_joined _ L s 2 (ltnW short) isT).
have total v : \sum_(a < 2) \sum_(r < 3) hits 2 L s 3 a v r < 96 * 3 ^ k.
  by under eq_bigr do rewrite sum_hits //; rewrite column_lines.
move: (total 0) (total 1); rewrite !big_ord_recr !big_ord0 /= !add0n => left right.
have fit a v := shape_fits (class_shape win a v).
have [[cx dx] [cy dy] [cz dz]] := And3 (joined_sums X) (joined_sums Y) (joined_sums Z).
case: (one_column cx cy cz left (fit 0 0) (fit 1 0)) => -[c c']; last move/joined_left in X;
  last move/joined_left in Y; last move/joined_left in Z.
all: case: (one_column dx dy dz right (fit 0 1) (fit 1 1)) => -[d d'];
  [apply: (two_columns w0 X Y Z) | apply: (two_columns w0 (joined_right X) (joined_right Y)
    (joined_right Z))]; tauto.
Qed.
