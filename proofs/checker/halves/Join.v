(* A search for one item from each of several lists, by asking questions.

   A question gives each item a number, so its answer for a choice of items is a list of numbers.
   Each list of items is sorted into a trie, with a level for each question. To suppose an answer
   is to step down in all the tries at once, and the answer is impossible if one has no such child. *)
From Reckon Require Import Lists.
From mathcomp Require Import all_ssreflect.
Set Implicit Arguments. Unset Strict Implicit.

Section Join.
Variable A : eqType.

(** * The program *)

Inductive trie := Empty | Leaf of seq A | Fork of seq trie.
Definition branch T k := if T is Fork kids then nth Empty kids k else Empty.
Definition items T := if T is Leaf xs then xs else [::].

Fixpoint sort_out (questions : seq (A -> nat)) xs :=
  if xs is [::] then Empty else
  if questions is ask :: rest then
    let tagged := [seq (ask x, x) | x <- xs] in
    Fork (mkseq (fun k => sort_out rest [seq y.2 | y <- tagged & y.1 == k]) (foldr maxn 0 (map ask xs)).+1)
  else Leaf xs.

Fixpoint descend Ts answer :=
  match Ts, answer with
  | T :: Ts', k :: answer' =>
    let below := branch T k in
    if below is Empty then None else if descend Ts' answer' is Some rest then Some (below :: rest) else None
  | _, _ => Some [::]
  end.

(* Does [next] accept each of these answers that is possible? *)
Definition suppose answers Ts (next : seq nat -> seq trie -> bool) :=
  every (fun answer => if descend Ts answer is Some Ts' then next answer Ts' else true) answers.

(* All the answers that are possible. *)
Definition offered := choices (fun T =>
  if T is Fork kids then [seq k <- iota 0 (size kids) | if nth Empty kids k is Empty then false else true]
  else [::]).

(** * The true answers lead to the true items *)

Definition leads_to (questions : seq (A -> nat)) T x :=
  x \in items (foldl branch T [seq ask x | ask <- questions]).

Lemma sort_out_leads questions xs x : x \in xs -> leads_to questions (sort_out questions xs) x.
Proof.
elim: questions xs => [[]//|ask rest IH] [//|y ys] xin.
rewrite -[leads_to _ _ _]/(leads_to rest (nth Empty (mkseq _ _.+1) (ask x)) x).
rewrite nth_mkseq; first by apply/IH/mapP; exists (ask x, x); rewrite // mem_filter eqxx (map_f (fun x => (ask x, x))).
by elim: (y :: ys) xin => //= z zs IHz /predU1P [->|/IHz]; rewrite !ltnS leq_max ?leqnn // orbC => ->.
Qed.

Lemma empty_leads questions x : leads_to questions Empty x = false.
Proof. by elim: questions. Qed.

Lemma offered_sound ask rest Ts xs : all2 (leads_to (ask :: rest)) Ts xs -> map ask xs \in offered Ts.
Proof.
move=> lead; apply: choicesP; elim: Ts xs lead => [|T Ts IH] [|x xs] //= /andP [lead /IH ->].
have {lead} : leads_to rest (branch T (ask x)) x by [].
case: T => [|?|kids] /=; rewrite ?empty_leads // andbT mem_filter mem_iota /=.
by case: ltnP => [_|/(nth_default Empty) ->]; first case: (nth _ _ _); rewrite ?empty_leads.
Qed.

Lemma suppose_sound ask rest Ts xs answers next :
  all2 (leads_to (ask :: rest)) Ts xs -> suppose answers Ts next -> map ask xs \in answers ->
  exists2 Ts', all2 (leads_to rest) Ts' xs & next (map ask xs) Ts'.
Proof.
move=> lead /everyP accepted /accepted {accepted}.
suff [Ts' -> ?] : exists2 Ts', descend Ts (map ask xs) = Some Ts' & all2 (leads_to rest) Ts' xs by exists Ts'.
elim: Ts xs lead => [|T Ts IH] [|x xs] //=; first by exists [::].
case/andP=> lead /IH [Ts' -> others]; have {}lead : leads_to rest (branch T (ask x)) x by [].
exists (branch T (ask x) :: Ts'); last exact/andP.
by case: (branch _ _) lead; rewrite ?empty_leads.
Qed.
End Join.

(** * A table of the values of a function *)

(* [memo keys f] is f. Its values are worked out at once for the lists whose i-th number is among
   the i-th keys. *)
Fixpoint look_up B k (pairs : seq (nat * B)) other :=
  if pairs is (j, y) :: rest then if eqn j k then y else look_up k rest other else other.

Fixpoint memo B (keys : seq (seq nat)) (f : seq nat -> B) : seq nat -> B :=
  if keys is ks :: rest then
    let tables := [seq (k, memo rest (fun x => f (k :: x))) | k <- ks] in
    fun x => if x is k :: x' then look_up k tables (fun x => f (k :: x)) x' else f x
  else let y := f [::] in fun x => if x is [::] then y else f x.

Lemma memoE B keys (f : seq nat -> B) x : memo keys f x = f x.
Proof.
elim: keys f x => [|ks rest IH] f [|k x] //=.
by elim: ks => //= j ks IHks; case: eqnP => [->|]; rewrite ?IH.
Qed.
