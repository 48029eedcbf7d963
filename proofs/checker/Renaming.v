(* Patterns that a symmetry turns into each other need only one search mod q between them.

   Adding c + w t to the shots mod m, or multiplying them by a unit, only permutes the cosets.
   Reversal, and the exchange of the times t and t + N, also rename the times. So the patterns of a
   certificate are refuted once, their cosets are renamed, and the search for patterns has only to
   find each of its own among them. Nothing is assumed of the certificate or of the renamings. *)
From Reckon Require Import Lists Symmetry Refute.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * The program *)

(* How the symmetries rename the times of these shots mod m, when the image is in normal form. *)
Definition renamings m N (shots : seq nat) : seq (nat -> nat) :=
  let L := size shots in
  let units := filter (coprime m) (iota 0 m) in
  let maps := [seq (u, cw) | u <- units, cw <- [seq (c, w) | c <- iota 0 m, w <- iota 0 m]] in
  flatten [seq let: (u, (c, w)) := map in
               let image t := (u * nth 0 shots (turn t) + c + w * t) %% m in
               let exchange t :=
                 if t + N < L then if image (t + N) < image t then t + N else t
                 else if (N <= t) && (image t < image (t - N)) then t - N else t in
               if image N.-2 + image N.-1 == 0 then [:: exchange \o turn] else [::]
          | turn <- [:: id; subn L.-1], map <- maps].

(* Is each old time the same linear function mod q of its new name? *)
Definition keeps_lines q L (rename : nat -> nat) (cosets : seq (seq nat)) :=
  has (fun be => all (all (fun t => t == be.1 + be.2 * rename t %[mod q])) cosets) [:: (0, 1); (L.-1, q.-1)].

Definition cosets_of m (shots : seq nat) := cosets m (zip (iota 0 (size shots)) shots).

Definition renamed m q (shots : seq nat) :=
  let old := cosets_of m shots in
  [seq map (map rename) old | rename <- renamings m (m * q) shots & keeps_lines q (size shots) rename old].

(* Does each old coset have all the times of a new one? *)
Definition includes (old new : seq (seq nat)) := every (fun us => has (every (fun t => t \in us)) new) old.

(* Lists of cosets with different fingerprints are not worth comparing. *)
Definition fingerprint (cosets : seq (seq nat)) := sort leq [seq sumn ts %% 16 | ts <- cosets].
Fixpoint alike f g := match f, g with a :: f', b :: g' => if eqn a b then alike f' g' else false | _, _ => true end.

(* Is a list of cosets that of an image of one of the patterns? *)
Definition among m q (patterns : seq (seq nat)) :=
  let known := [seq (fingerprint old, old) | old <- flatten (map (renamed m q) patterns)] in
  fun new => let f := fingerprint new in has (fun k => if alike k.1 f then includes k.2 new else false) known.

(** * What is known is refuted *)

Theorem among_sound m q test patterns :
  refutes q test -> every (fun shots => test (cosets_of m shots)) patterns -> refutes q (among m q patterns).
Proof.
move=> sound /everyP refuted s new cover.
case/hasP=> _ /mapP [old /flatten_mapP [shots /refuted tested found] ->]; case: ifP => // _; move: found.
rewrite /renamed; elim: (renamings _ _ _) => //= rename rest IH.
case: ifP => // /hasP [[b e] _ /allP linear] /predU1P [-> /everyP inside|//].
apply: (sound (s \o rename) _ _ tested) => ts tsin a v.
have /hasP [us /cover /(_ (a + v * b) (v * e)) [t' t'in hits] /everyP sub] := inside _ (map_f _ tsin).
have /mapP [t tin same] := sub _ t'in; exists t; rewrite //= -same hits same.
have /allP /(_ t tin) /eqP /= old_time := linear _ tsin.
by rewrite -addnA -mulnA -mulnDr -modnDmr -modnMmr -old_time modnMmr modnDmr.
Qed.
