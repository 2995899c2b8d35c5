import { expect, test } from "@playwright/test";
import english from "../../internal/messages/en/ladder.json" with { type: "json" };
import { remarkOn } from "../../internal/web/assets/static/js/arena/remarks.js";

/** The player has seat 0, and the teapot seat 1. */
const remark = ({ points, scores = points, verdicts = [], feats = [], number = 1 }) =>
  remarkOn({ seat: 0, scores, round: { number, points, verdicts } }, "teapot", feats);

test("a remark fits the most notable thing in the round", () => {
  const rounds = {
    "remark.your-nine.2": { points: [18, 18], feats: ["nine", "nine"] },
    "remark.my-nine.2": { points: [0, 18], feats: [undefined, "nine"] },
    "remark.your-sum.2": { points: [10, 0], feats: ["sum"] },
    "remark.my-sum.2": { points: [0, 10], feats: [undefined, "sum"] },
    "remark.your-buzz.2": { points: [10, 0], verdicts: [{ buzz: 900 }] },
    "remark.my-buzz.2": { points: [0, 10], verdicts: [{ buzz: 900, reason: {} }, { buzz: 5000 }] },
    "remark.refused.2": { points: [0, 5], verdicts: [{ reason: {} }] },
    "remark.tied.2": { points: [6, 6] },
    "remark.neither.1": { points: [0, 0], number: 2 },
    "remark.overtaken.2": { points: [7, 0], scores: [12, 10] },
    "rung.teapot.lost": { points: [7, 0] },
    "rung.teapot.won": { points: [0, 7] },
    "remark.won.1": { points: [0, 7], number: 3 },
  };
  for (const [id, round] of Object.entries(rounds)) {
    expect(remark(round)).toBe(id);
    expect(english[id], id).toBeTruthy();
  }
  expect(remark({ points: [0, 7], number: 2 })).toBeUndefined();
});
