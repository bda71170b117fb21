import type { Device } from "@snooker/react";
import { type ReactElement, useState } from "react";
import { changeSettings } from "../../services/settings";
import { topMode, useShell } from "../../services/shell";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";
import { capitalised } from "../../ui/words";

const CONTROLS: Record<Device, Record<string, string>> = {
  mouse: {
    Aim: "Click a ball or a place, or drag across the cue",
    "Fine aim": "Drag slowly, drag with Shift, or roll the fine-aim wheel",
    Strike: "Drag back along the cue and let go. Or set the pace with the mouse wheel, and press Strike",
    Cancel: "Push forward again, press Esc, or press the other button",
    Spin: "Click the white at the side. The ring is the miscue limit",
    "Raise the cue": "Drag the small cue upward",
    "Ball in hand": "Press Move cue ball, then click or drag",
    "Free camera": "Drag to swing round; the wheel moves in and out",
  },
  touch: {
    Aim: "Tap a ball or a place, or drag across the cue",
    "Fine aim": "Roll the fine-aim wheel",
    Strike: "Pull down the cue at the edge and let go. Or tap it to set the pace, and press Strike",
    Cancel: "Push forward again, or slide away to the side",
    Spin: "Move the dot on the white. The ring is the miscue limit",
    "Raise the cue": "Drag the small cue upward",
    "Ball in hand": "Press Move cue ball, then tap or drag",
    Zoom: "Pinch the table",
  },
  keyboard: {
    Aim: "← and →. Comma and full stop go from ball to ball",
    "Fine aim": "Shift with ← and →",
    Strike: "↑ and ↓ set the pace; press and release Space",
    Cancel: "Esc, while Space is down",
    Spin: "W, A, S and D; X for the centre",
    "Raise the cue": "E raises it, and Q lowers it",
    "Ball in hand": "The arrows move it; Enter picks it up and puts it down",
    Nominate: "The colour's value, from 2 to 7",
    Choices: "Tab, then Enter",
    View: "C for the camera, G for the aid, hold Z to zoom; I, J, K and L swing the free camera",
    "Line up a pot": "P, with the full-path aid",
    Watching: "F for faster, Enter to skip",
    Replays: "Space plays and pauses; ← and → step; F for the speed, G for the paths",
    "Free table": "The arrows move a ball; comma and full stop choose one; Delete removes it; Enter when done",
  },
  gamepad: {
    Aim: "Left stick. The bumpers go from ball to ball",
    "Fine aim": "D-pad left and right",
    Strike: "D-pad up and down set the pace; squeeze and release the right trigger",
    Cancel: "B, while the trigger is down",
    Spin: "Right stick",
    "Raise the cue": "Press the right stick; the left lowers it",
    "Ball in hand": "The left stick moves it; A picks it up and puts it down",
    Choices: "X goes from one to the next, and A takes it",
    View: "Y for the camera, Back for the aid, left trigger to zoom",
    Watching: "A to skip",
    Menu: "Start, then the D-pad and A",
  },
};

/** How to play with each of the four inputs. */
export function ControlsSheet(): ReactElement {
  const shell = useShell();
  const [device, setDevice] = useState<Device>(
    () =>
      topMode(shell.store.getState())?.table?.getState().device ??
      (matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"),
  );
  const teachAgain = (): void => {
    changeSettings({ taught: false });
    shell.closeSheet();
  };
  const devices = (Object.keys(CONTROLS) as Device[]).map((each) => [each, capitalised(each)] as const);
  return (
    <Sheet title="Controls" footer={<button onClick={teachAgain}>Show the tips again</button>} wide>
      <Options legend="Playing with" options={devices} value={device} onChange={setDevice} />
      <table className="listing">
        <tbody>
          {Object.entries(CONTROLS[device]).map(([action, how]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{how}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Sheet>
  );
}
