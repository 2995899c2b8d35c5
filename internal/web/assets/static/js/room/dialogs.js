/** The questions that a room asks before it acts. */
import { call, messageOf } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { find, h, write } from "../dom.js";
import { explain, t } from "../page.js";

/** @import { Desk, Guest, RoomMove } from "./types.js" */

/**
 * A button for a move that cannot be undone.
 * @param {Desk} desk
 * @param {string} id of its label, which with ".text" is that of its warning
 * @param {RoomMove} move
 * @param {string} [name] of whom it concerns
 */
export function confirming(desk, id, move, name = "") {
  const onclick = async () => {
    const choices = [closer(t("match.cancel"), { primary: true }), closer(t(id), { value: "yes" })];
    const warning = h("p", {}, t(`${id}.text`, { name }));
    if (!(await openDialog(t(id), warning, h("div", { class: "actions" }, choices)))) return;
    if (move.type !== "remove") document.querySelector("dialog")?.close();
    desk.send(move);
  };
  return h("button", { class: "button", "data-key": `${id} ${move.member}`, onclick }, t(id));
}

/** @type {(desk: Desk, guest: Guest) => HTMLElement} */
export function renaming(desk, { seat, name }) {
  const onclick = () => {
    const input = h("input", { value: name, required: true, maxlength: 24, autocomplete: "off" });
    const form = h(
      "form",
      { class: "stack" },
      h("label", { class: "field" }, t("room.rename.to"), input),
      h("p", { class: "problem", role: "alert", hidden: true }),
    );
    sendsOnSubmit(desk, form, async () => ({ type: "rename", member: seat, text: input.value }));
    openDialog(t("room.rename"), form);
    input.select();
  };
  return h("button", { class: "button", "data-key": `rename ${seat}`, onclick }, t("room.rename"));
}

/**
 * Returns what opens the form of rules, which keeps its choices from one opening to the next.
 * @param {Desk} desk
 */
export function rulesDialog(desk) {
  const content = desk.template("rules");
  const form = /** @type {HTMLFormElement} */ (find(content, "form"));
  sendsOnSubmit(desk, form, async () => {
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    return { type: "rules", rules: await call("POST", "/rooms/rules", fields) };
  });
  return () => openDialog(t("room.rules"), content);
}

/**
 * Gives a form its buttons. It closes once the room has taken its move, and otherwise says why not.
 * @type {(desk: Desk, form: HTMLFormElement, moveOf: () => Promise<RoomMove>) => void}
 */
function sendsOnSubmit(desk, form, moveOf) {
  const cancel = Object.assign(closer(t("match.cancel")), { type: "button" });
  form.append(h("div", { class: "actions" }, cancel, h("button", { class: "button primary" }, t("room.save"))));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const problem = await moveOf()
      .then(desk.send)
      .then((refusal) => (refusal ? explain(refusal) : ""), messageOf);
    write(Object.assign(find(form, ".problem"), { hidden: !problem }), problem);
    if (!problem) form.closest("dialog")?.close();
  });
}
