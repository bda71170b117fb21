import { clubContract, contractQuantities, tournamentContract } from "@snooker/geometry";
import { RULE_EDITION } from "@snooker/rules";
import { type ReactElement, useState } from "react";
import { Options } from "../../ui/options";
import { Sheet } from "../../ui/sheet";

const CONTRACTS = [tournamentContract, clubContract].map((contract) => [contract, contract.name] as const);

/** A constant's path in its contract, in words: "cushion.noseHeight" is "cushion: nose height". */
function inWords(path: string): string {
  return path
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(".", ": ")
    .replace(".", ", ");
}

function Constants(): ReactElement {
  const [contract, setContract] = useState(tournamentContract);
  return (
    <>
      <Options legend="Table" options={CONTRACTS} value={contract} onChange={setContract} />
      <table className="listing constants">
        <thead>
          <tr>
            <th scope="col">Constant</th>
            <th scope="col">Value</th>
            <th scope="col">Label</th>
            <th scope="col">Source</th>
          </tr>
        </thead>
        <tbody>
          {contractQuantities(contract).map(({ path, value, unit, basis, range, source }) => (
            <tr key={path}>
              <th scope="row">{inWords(path)}</th>
              <td>
                {value} {unit !== "1" && unit}
              </td>
              <td>
                <span className={basis === "Tuned" ? "basis tuned" : "basis"}>{basis}</span>
              </td>
              <td>
                {source} {range && `Plausible from ${range[0]} to ${range[1]}.`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Where the game and its numbers come from. */
export function AboutSheet(): ReactElement {
  return (
    <Sheet title="About" wide>
      <p>
        Snooker is usually traced to 1875 and the British Army's officers' mess at Jabalpur, in India, where coloured
        balls were added to the older games of pyramids and black pool. The name was army slang for a first-year cadet.
        This game follows the {RULE_EDITION}.
      </p>
      <p>
        This project is not affiliated with or endorsed by the WPBSA or any governing body, tournament, player or maker.
        It is free software under the MIT licence. It loads nothing from elsewhere, and sends nothing anywhere. The
        typeface is Barlow, by the Barlow Project Authors, under the SIL Open Font License.
      </p>
      <h3>What differs from the real game</h3>
      <ul>
        <li>
          Your cue goes exactly where you aim it, unless Settings gives it an error. There is no stance, rest or chalk,
          and no foul by hand or sleeve.
        </li>
        <li>
          The table is perfectly level and the balls are perfectly clean: no kicks, no roll-off, and no drift with the
          nap.
        </li>
        <li>
          The rules give no pocket sizes or cushion height, so ours are choices, labelled Tuned below. Published figures
          for the middle pocket can be read in two ways. We take its opening as measured at the edge of the slate; read
          as the narrowest gap between the jaws, it would give a deeper pocket.
        </li>
        <li>
          A referee judges whether a player tried hard enough to hit the ball on. Here the position and the scores
          decide a Foul and a Miss, and a failed escape is always called unless the rules exempt it.
        </li>
        <li>A concession is always accepted, and the Shoot Out's clocks stop while a menu is open.</li>
      </ul>
      <h3>Where every number comes from</h3>
      <p className="aside">
        Rule: from the rulebook. Measured: on snooker equipment. Derived: follows from other values. Tuned: a choice,
        which includes figures borrowed from pool or read at second hand.
      </p>
      <Constants />
    </Sheet>
  );
}
