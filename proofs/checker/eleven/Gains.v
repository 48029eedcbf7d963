(* A search that shows that lines of given directions cannot cover some points of the plane mod 11.

   It tries each line through the first point. The gain of a line is the number of the points on it,
   and the search gives up when the best gains of the directions add up to too little. *)
From Reckon Require Import Field.
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments. Unset Strict Implicit.

(** * The program *)

Fixpoint occurrences s places :=
  if places is s' :: rest then if same s' s then (occurrences s rest).+1 else occurrences s rest else 0.

(* The banned lines are those that earlier branches have ruled out. *)
Definition best_gain (banned : seq line) (Ps : seq point) d :=
  let places := map (place d) Ps in let closed := [seq l.2 | l <- banned & same l.1 d] in
  foldr maxn 0 [seq occurrences s places | s <- elements & s \notin closed].

Fixpoint each_line (try : line -> seq line -> bool) (banned lines : seq line) :=
  if lines is l :: rest then
    if l \in banned then each_line try banned rest
    else if try l banned then each_line try (l :: banned) rest else false
  else true.

Fixpoint too_few fuel (ds : seq F) banned Ps :=
  match fuel, Ps with
  | fuel'.+1, P :: _ =>
    if sumn (map (best_gain banned Ps) ds) < size Ps then true else
    let try l banned' := too_few fuel' (rem l.1 ds) banned' [seq Q <- Ps | ~~ on Q l] in
    each_line try banned [seq (d, place d P) | d <- ds]
  | _, _ => false
  end.

Definition cannot_cover ds Ps := too_few (size ds).+1 ds [::] Ps.

(** * It never refutes lines that cover the points *)

Lemma best_gain_sound banned Ps l : l \notin banned -> count (on^~ l) Ps <= best_gain banned Ps l.1.
Proof.
case: l => d s open; rewrite /best_gain foldrE big_map big_filter (big_rem s) ?mem_elements //.
rewrite ifT; last by apply: contra open => /mapP [[d' s']]; rewrite mem_filter => /andP [/same_eqP /= -> ?] ->.
by apply: leq_trans (leq_maxl _ _); elim: Ps => //= P Ps IH; case: (same _ _).
Qed.

Lemma gains_sound banned Ps lines : all [predC banned] lines -> {in Ps, forall P, has (on P) lines} ->
  size Ps <= sumn [seq best_gain banned Ps l.1 | l <- lines].
Proof.
move=> open held; have -> : size Ps = count (fun P => has (on P) lines) Ps.
  by apply/esym/eqP; rewrite -all_count; apply/allP.
elim: lines open {held} => [_|l lines IH /andP [/(best_gain_sound Ps) gain /IH rest]]; first by rewrite count_pred0.
by apply: leq_trans (leq_add gain rest); rewrite -count_predUI leq_addr.
Qed.

(* The first of the true lines is tried, and no ban so far is wrong. *)
Lemma each_line_sound try banned tried (lines : seq line) :
  all [predC banned] lines -> has (mem lines) tried -> each_line try banned tried ->
  exists l banned', [/\ l \in lines, all [predC banned'] lines & try l banned'].
Proof.
elim: tried banned => [//|l rest IH] banned open /=; have [lin _|lout later] := boolP (l \in lines).
  by rewrite ifN; [case: ifP => // ? _; exists l, banned | apply: (allP open)].
case: ifP => _; first exact: IH.
case: ifP => // _; apply: IH later; apply/allP=> l' l'in.
by rewrite /= inE negb_or (memPn lout) //; apply: (allP open).
Qed.

Lemma too_few_sound fuel ds banned Ps lines : perm_eq ds (map fst lines) -> all [predC banned] lines ->
  {in Ps, forall P, has (on P) lines} -> ~ too_few fuel ds banned Ps.
Proof.
elim: fuel ds banned Ps lines => [//|fuel IH] ds banned [//|P Ps] lines same open held.
rewrite /too_few -/too_few (perm_sumn (perm_map _ same)) -map_comp ltnNge (gains_sound open held).
case/(each_line_sound open) => [|l [banned' [lin open']]].
  have /hasP [[d s] lin /same_eqP e] := held P (mem_head _ _).
  by rewrite has_map; apply/hasP; exists d; rewrite /= ?e // (perm_mem same) (map_f fst lin).
have others := perm_to_rem lin; apply: (IH _ _ _ (rem l lines)) => [||Q].
- rewrite -(perm_cons l.1) -(permPl (perm_to_rem _)) ?(perm_mem same) ?map_f //.
  exact: perm_trans same (perm_map fst others).
- by move: open'; rewrite (perm_all _ others) => /andP [].
by rewrite mem_filter => /andP [/negbTE off /held]; rewrite (perm_has _ others) /= off.
Qed.

Theorem cannot_cover_sound Ps lines : {in Ps, forall P, has (on P) lines} -> ~ cannot_cover (map fst lines) Ps.
Proof. by apply: too_few_sound => //; apply/allP. Qed.
