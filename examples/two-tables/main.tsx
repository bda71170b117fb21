// Two tables and a mesh of your own, in React Three Fiber's own canvas. Click a table to play its shot.
//   pnpm --filter examples two-tables

import { Canvas } from "@react-three/fiber";
import { clubTable, cuePose, type Layout, rack, type Shot } from "@snooker/geometry";
import { simulate, type Simulation } from "@snooker/physics";
import { Balls, Cue, SnookerTable, type SnookerTableProps, usePlayback } from "@snooker/react";
import { type ReactElement, StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function ShotOnTable({ layout, shot, ...props }: SnookerTableProps & { layout: Layout; shot: Shot }): ReactElement {
  const { table } = props;
  const [simulation, setSimulation] = useState<Simulation>();
  const { playhead } = usePlayback(simulation);
  return (
    <SnookerTable {...props} onClick={() => setSimulation(simulate(layout, shot, { table }))}>
      <Balls layout={layout} simulation={simulation} playhead={playhead} />
      <Cue pose={cuePose(layout, shot, { table })} pullBack={0.5} />
    </SnookerTable>
  );
}

const sixReds = { ...rack({ table: clubTable, reds: 6, seed: 2 }), cue: { x: 0.3, y: 0.45 } };

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Canvas frameloop="demand" camera={{ position: [0, 5.2, 5.6], fov: 35 }}>
      <ShotOnTable layout={rack({ seed: 1 })} shot={{ angle: 0.012, speed: 5 }} position={[-1.7, 0, 0]} />
      <ShotOnTable
        table={clubTable}
        layout={sixReds}
        shot={{ angle: -0.56, speed: 4, elevation: 0.1 }}
        colours={{ cloth: "#1f5fc4", wood: "#2b2b30" }}
        position={[2.2, 0, 0]}
        rotation-y={1.3}
      />

      {/* The tables bring their own lamps. These are for the ring. */}
      <ambientLight intensity={0.6} />
      <directionalLight position={[2, 5, 3]} intensity={2} />
      <mesh position={[-1.7, 0.1, -0.55]}>
        <torusGeometry args={[0.25, 0.06]} />
        <meshStandardMaterial color="darkviolet" />
      </mesh>
    </Canvas>
  </StrictMode>,
);
