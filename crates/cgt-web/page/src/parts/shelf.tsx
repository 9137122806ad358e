// The bar above a screen: which piece of work is open, and how one comes in or goes out.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/pool";
import { EXAMPLES } from "../examples";
import { add, all, choose, remove, save, show, usersOf } from "../store/library";
import { isTooLong, linkTo, MOST_CHARACTERS, openLink, pageWith } from "../store/link";
import { content, type Kind, named, type Piece, titleOf } from "../store/piece";
import { Action, Check, Select } from "./controls";
import { attempt } from "./notice";
import { copy, download, stemOf } from "./saving";

const NOUNS: Record<Kind, string> = { worksheet: "worksheet", play: "game", prove: "rules file" };

async function openFile(file: File, kind: Kind): Promise<void> {
  if (/\.html?$/i.test(file.name))
    throw new Error("A saved page opens in the browser by itself, as this one did.");
  if (file.size > MOST_CHARACTERS) throw new Error(`${file.name} is past the limit of 1 MiB.`);
  const text = await ask({ ask: "decode", bytes: [...new Uint8Array(await file.arrayBuffer())] });
  const isRules = kind === "prove" || /\.rules$/i.test(file.name);
  show(
    add(
      isRules
        ? content("prove", named(text, file.name.replace(/\.[^.]*$/, "")))
        : content("worksheet", text),
    ),
  );
}

function discard(piece: Piece): void {
  const [user] = usersOf(piece);
  if (user) {
    throw new Error(
      `The ${NOUNS[user.kind]} “${titleOf(user)}” uses this file. Delete that first, or untick the file there.`,
    );
  }
  if (confirm(`Delete “${titleOf(piece)}” for good?`)) remove(piece);
}

function Sharing({ piece }: { piece: Piece }): JSX.Element {
  const link = linkTo(piece);
  if (isTooLong(link))
    return <p class="drawer">This is past the limit of 1 MiB for a link, so save it as a file.</p>;
  return (
    <div class="drawer">
      <p>
        The simplest to send is a copy of this whole page that opens with this {NOUNS[piece.kind]}.
        It holds none of your other work.
      </p>
      <Action run={() => download(`${stemOf(titleOf(piece))}.html`, pageWith(piece))}>
        Save as a page
      </Action>
      <p>
        {location.protocol === "file:"
          ? "Whoever has the page already can paste this link under Open."
          : "Or send this link."}
      </p>
      <div class="fields">
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Action run={() => copy(link, "the link")}>Copy link</Action>
      </div>
    </div>
  );
}

function Opening({ kind, onDone }: { kind: Kind; onDone(): void }): JSX.Element {
  const [link, setLink] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const follow = () => {
    show(openLink(link));
    onDone();
  };
  const read = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) await openFile(file, kind).finally(() => Object.assign(input, { value: "" }));
    onDone();
  };
  return (
    <div class="drawer">
      <p>What you open is added to your work, and replaces none of it.</p>
      <div class="fields">
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => attempt(() => read(currentTarget))}
        />
        <Action run={() => picker.current?.click()}>Choose a file</Action>
        <input
          type="text"
          aria-label="A link to open"
          placeholder="or paste a link"
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && attempt(follow)}
        />
        <Action run={follow} disabled={!link}>
          Open link
        </Action>
      </div>
    </div>
  );
}

function Starting({ kind, onDone }: { kind: Kind; onDone(): void }): JSX.Element {
  return (
    <div class="drawer choices">
      {Object.entries(EXAMPLES[kind]).map(([title, example]) => (
        <Action
          key={title}
          run={() => {
            choose(add(example));
            onDone();
          }}
        >
          {title}
        </Action>
      ))}
    </div>
  );
}

/** A rules file hides a built-in game of its name, so it counts only where it is asked for. */
function Uses({ piece }: { piece: Piece }): JSX.Element {
  const use = (id: string, isUsed: boolean) =>
    save({ ...piece, uses: isUsed ? [...piece.uses, id] : piece.uses.filter((it) => it !== id) });
  return (
    <div class="fields uses">
      <span>Games from your rules files:</span>
      {all("prove").map((file) => (
        <Check
          key={file.id}
          label={titleOf(file)}
          checked={piece.uses.includes(file.id)}
          onChange={(it) => use(file.id, it)}
        />
      ))}
    </div>
  );
}

export function Shelf({ piece }: { piece: Piece }): JSX.Element {
  const { kind } = piece;
  const [drawer, setDrawer] = useState("");
  const close = () => setDrawer("");
  const others = all(kind);
  const isKept = others.some((it) => it.id === piece.id);
  const titles = (isKept ? others : [piece, ...others]).map((it, place): [string, string] => [
    it.id,
    `${place + 1}. ${titleOf(it)}`,
  ]);
  const opener = (name: string) => (
    <Action pressed={drawer === name} run={() => setDrawer(drawer === name ? "" : name)}>
      {name}
    </Action>
  );
  const saveFile = () =>
    download(`${stemOf(titleOf(piece))}.${kind === "prove" ? "rules" : "txt"}`, piece.text);
  return (
    <div class="shelf">
      <div class="fields">
        <Select
          label={`Your ${NOUNS[kind]}s`}
          value={piece.id}
          options={titles}
          onChange={(id) => choose({ kind, id })}
        />
        <div class="actions">
          {opener("New")}
          {opener("Open")}
          {kind !== "play" && <Action run={saveFile}>Save</Action>}
          {opener("Share")}
          <Action disabled={!isKept} run={() => discard(piece)}>
            Delete
          </Action>
        </div>
      </div>
      {drawer === "New" && <Starting kind={kind} onDone={close} />}
      {drawer === "Open" && <Opening kind={kind} onDone={close} />}
      {drawer === "Share" && <Sharing piece={piece} />}
      {kind !== "prove" && all("prove").length > 0 && <Uses piece={piece} />}
    </div>
  );
}
