import { expect, test } from "@playwright/test";
import { Outbox } from "../../internal/web/assets/static/js/arena/outbox.js";

const draft = (text) => ({ type: "draft", lines: [text] });
const submit = { type: "submit", text: "cat" };
const moves = (requests) => requests.map(({ move }) => move);

test("after a break, work goes again in order with only its latest draft, and chat fails", async () => {
  const outbox = new Outbox();
  const said = outbox.add({ type: "chat", text: "hello" }, 0);
  for (const move of [draft("c"), { type: "ping" }, draft("ca"), draft("cat"), submit]) {
    outbox.add(move, 0);
    outbox.take(false, 0);
  }
  outbox.disconnect();
  expect(await said).toEqual({ code: "move.offline" });
  expect(moves(outbox.take(false, 1))).toEqual([draft("cat"), submit]);
  expect(moves(new Outbox(outbox.work).take(false, 0))).toEqual([draft("cat"), submit]);
});

test("work waits out a pause, even one that it had not heard of", () => {
  const outbox = new Outbox([submit]);
  const [{ id }] = outbox.take(false, 0);
  expect(outbox.answer(id, { code: "move.paused" })).toBeUndefined();
  outbox.add({ type: "resume" }, 0);
  expect(moves(outbox.take(true, 0))).toEqual([{ type: "resume" }]);
  expect(moves(outbox.take(false, 0))).toEqual([submit]);
});

test("work is overdue within two seconds, however often it is rewritten", () => {
  const outbox = new Outbox();
  outbox.add(draft("c"), 0);
  outbox.add(draft("ca"), 900);
  expect([outbox.hasOverdue(1000), outbox.hasOverdue(1500)]).toEqual([false, true]);
  outbox.answer(outbox.take(false, 1600)[0].id);
  expect(outbox.hasOverdue(1700)).toBe(false);
});
