(* The symmetries that the searches use. Adding c + w t to shot t only renames the submarines, so
   two shots can be taken to be 0. The shots at the times t and t + N can be exchanged. *)
From Reckon Require Import Game.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(* The shots at the times ts hit every submarine mod n. *)
Definition covered n (s : nat -> nat) (ts : seq nat) :=
  forall a v, exists2 t, t \in ts & s t = a + v * t %[mod n].

(* The test accepts a list of cosets only if no shots cover them all. *)
Definition refutes n (test : pred (seq (seq nat))) :=
  forall s cosets, {in cosets, forall ts, covered n s ts} -> ~ test cosets.

Lemma covered_shift n s ts c w : 0 < n -> covered n s ts -> covered n (fun t => s t + (c + w * t)) ts.
Proof.
case: n => // n _ cover a v; have [t tin e] := cover (a + n * c) (v + n * w); exists t => //.
by rewrite -modnDml {}e modnDml -[RHS](modnMDl (c + w * t)); congr (_ %% _); lia.
Qed.

Lemma two_zeros n (s : nat -> nat) t d : 0 < n -> coprime n d ->
  exists c w, n %| s t + (c + w * t) /\ n %| s (t + d) + (c + w * (t + d)).
Proof.
case: n => // n _ /(solve (s (t + d) + n * s t) (ltn0Sn n)) [w _ /dvdnP [k e]].
by exists (n * (s t + w * t)), w; split; apply/dvdnP; [exists (s t + w * t) | exists (k + w * t)]; lia.
Qed.

(* Modulo m, the shots at the times N - 2 and N - 1 are 0, and those of one direction ascend. *)
Definition normal m N L (s : nat -> nat) :=
  [/\ m %| s N.-2, m %| s N.-1 & forall t, t + N < L -> s t %% m <= s (t + N) %% m].

Lemma normalise m N L s : 1 < N -> m %| N -> L + 2 <= 2 * N -> covers N L s ->
  exists2 s', covers N L s' & normal m N L s'.
Proof.
move=> N1 mN short cover; have N0 := ltnW N1.
have {s cover} [s cover [zero2 zero1]] : exists2 s, covers N L s & N %| s N.-2 /\ N %| s N.-1.
  have [c [w]] := two_zeros s N.-2 N0 (coprimen1 N); rewrite (_ : N.-2 + 1 = N.-1); last by clear -N1; lia.
  exists (fun t => s t + (c + w * t)) => // a v _ _.
  have /(covered_shift c w N0)/(_ a v) [t] : covered N s (iota 0 L).
    by move=> x y; have [t] := covers_any N0 cover x y; exists t; rewrite ?mem_iota.
  by rewrite mem_iota; exists t.
pose swapped t := (t + N < L) && (s (t + N) %% m < s t %% m).
pose s' t := if t < N then s (if swapped t then t + N else t) else s (if swapped (t - N) then t - N else t).
have early t : t < N -> s' t = s (if swapped t then t + N else t) by rewrite /s' => ->.
have late t : s' (t + N) = s (if swapped t then t else t + N) by rewrite /s' ltnNge leq_addl addnK.
have alone t : N.-2 <= t < N -> s' t = s t.
  by move=> h; rewrite early /swapped 1?(_ : t + N < L = false) //; clear -h short; lia.
exists s'; last first.
  split=> [||t tL]; try by rewrite alone ?(dvdn_trans mN) //; clear -N1; lia.
  rewrite late early /swapped ?tL /=; last by clear -tL short; lia.
  by case: (ltnP (s (t + N) %% m)) => // /ltnW.
have same a v t : a + v * (t + N) = a + v * t %[mod N] by rewrite mulnDr addnA addnC modnMDl.
move=> a v aN vN; have [t tL e] := cover a v aN vN; case: (ltnP t N) => tN.
  case sw: (swapped t); last by exists t; rewrite // early // sw.
  by exists (t + N); [case/andP: sw | rewrite late sw same].
move: tL e; rewrite -(subnK tN); move: (t - N) => u uL e.
case sw: (swapped u); last by exists (u + N); rewrite // late sw.
by exists u; rewrite ?early ?sw -?(same a v u) //; clear -uL short; lia.
Qed.
