import type { JSX, SVGAttributes, TargetedMouseEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { Point, Scene, ScenePiece, Shape } from '../../../core/widgets/index.ts';
import { ARROW_KEYS, clamp } from '../controls.ts';
import { widget as words } from '#words';
import { fill } from '../../../core/words/phrases.ts';
import type { DiagramProps } from '../diagrams/props.ts';
import { arrowPath, pieceName, Token } from '../diagrams/marks.tsx';

/** Every scene is drawn this wide, so that pieces and text are one size whatever its units. */
const WIDTH = 300;
const SHIFT_STEP = 5;

function ShapeView({ shape, scale }: { readonly shape: Shape; readonly scale: number }): JSX.Element {
  const [x, y] = [shape.x * scale, shape.y * scale];
  const tone = `w-${shape.tone ?? 'neutral'}${shape.dashed ? ' w-dashed' : ''}`;
  switch (shape.kind) {
    case 'rect':
      return (
        <rect
          class={`w-zone ${tone}`}
          x={x}
          y={y}
          width={shape.width * scale}
          height={shape.height * scale}
        />
      );
    case 'circle':
      return <circle class={`w-zone ${tone}`} cx={x} cy={y} r={shape.radius * scale} />;
    case 'text':
      return (
        <text class={`w-scene-text ${tone}`} x={x} y={y + 4}>
          {shape.text}
        </text>
      );
    default: {
      const to = { x: shape.to.x * scale, y: shape.to.y * scale };
      const path = shape.kind === 'arrow' ? arrowPath({ x, y }, to) : { d: `M${x} ${y} ${to.x} ${to.y}` };
      return <path class={`w-arrow ${tone}`} {...path} />;
    }
  }
}

export default function SceneView({ diagram, set }: DiagramProps<Scene>): JSX.Element {
  const { width, height, shapes, pieces, title } = diagram;
  const scale = WIDTH / width;
  // A tap on the table moves the last selected piece there.
  const [inHand, setInHand] = useState<string>();

  const move = (piece: ScenePiece | undefined, to: Point): void => {
    const [x, y] = [clamp(Math.round(to.x), 0, width), clamp(Math.round(to.y), 0, height)];
    if (piece?.moves && (x !== piece.x || y !== piece.y)) set({ [piece.moves]: { x, y } });
  };
  const pointed = (event: MouseEvent, svg: SVGSVGElement | null): Point => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg?.getScreenCTM()?.inverse(),
    );
    return { x: x / scale, y: y / scale };
  };
  const handlers = (piece: ScenePiece): SVGAttributes<SVGGElement> => ({
    class: 'w-movable',
    role: 'application',
    tabindex: 0,
    'aria-description': words.moveHint,
    onFocusIn: () => setInHand(piece.moves),
    onClick: (event) => event.stopPropagation(),
    onPointerDown: (event) => {
      setInHand(piece.moves);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => {
      const token = event.currentTarget;
      if (token.hasPointerCapture(event.pointerId)) move(piece, pointed(event, token.ownerSVGElement));
    },
    // Browsers ignore `touch-action` inside an SVG, and would scroll the page under the drag.
    onTouchMove: (event) => event.preventDefault(),
    onKeyDown: (event) => {
      const arrow = ARROW_KEYS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = event.shiftKey ? SHIFT_STEP : 1;
      move(piece, { x: piece.x + arrow.x * step, y: piece.y + arrow.y * step });
    },
  });
  const onTap = (event: TargetedMouseEvent<SVGSVGElement>): void => {
    const movable = pieces.filter(({ moves }) => moves);
    move(movable.find(({ moves }) => moves === inHand) ?? movable[0], pointed(event, event.currentTarget));
  };

  return (
    <svg
      class="w-board w-scene"
      role="group"
      aria-label={title}
      viewBox={`0 0 ${WIDTH} ${height * scale}`}
      onClick={onTap}
    >
      <svg width={WIDTH} height={height * scale}>
        <rect class="w-table-top" width={WIDTH} height={height * scale} />
        {shapes.map((shape) => (
          <ShapeView shape={shape} scale={scale} />
        ))}
      </svg>
      {pieces.map((piece) => (
        <g
          key={piece.moves}
          role="img"
          data-piece={piece.moves}
          aria-label={`${pieceName(piece)}: ${fill(words.place, { x: piece.x, y: piece.y })}`}
          transform={`translate(${piece.x * scale} ${piece.y * scale})`}
          {...(piece.moves && handlers(piece))}
        >
          {piece.moves && <circle r="23" />}
          <g transform="scale(.8)">
            <Token piece={piece} />
          </g>
        </g>
      ))}
    </svg>
  );
}
