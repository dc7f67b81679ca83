// Draws a panel as SVG. Ballast has worked out every position, and nothing here computes a result.

/**
 * @typedef {{kind: string, colours: string[], size: number, dash: number, legend?: string, layer?: string,
 *   shape: string, hollow: boolean, opacity: number, texts: string[]}} Look
 * @typedef {{made: number, from: number, shares: number}} Parents Places among the shared values.
 * @typedef {{title: string, subtitle: string, scores: string, warnings: string, width: number, height: number,
 *   marks: number[], plane: number[], parents: Parents?}} Panel `marks` has a look and its parts in turn.
 */

const darkTheme = matchMedia("(prefers-color-scheme: dark)");
let shapeCount = 0;

/** @param {Element} parent @param {string} name @param {Record<string, string | number>} attributes */
function addSvg(parent, name, attributes) {
  const child = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    child.setAttribute(key, String(value));
  }
  return parent.appendChild(child);
}

/** @param {Element} parent @param {string} name @param {string} text Never markup. */
function addHtml(parent, name, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(name), { textContent: text, className }));
}

/** @param {Element} group @param {string} text @param {number[]} at @param {number} pixel @param {number} width */
function addText(group, text, at, pixel, width) {
  const half = Math.min(4 * pixel * text.length, width / 2);
  const x = Math.min(Math.max(at[0], half), width - half);
  addSvg(group, "text", { x, y: at[1], "font-size": 13.5 * pixel, "stroke-width": 3 * pixel }).textContent = text;
}

/**
 * @param {Element} svg @param {Look} look @param {number[][]} parts Each has x and y in turn.
 * @param {number} pixel A pixel of ordinary text, in the frame's units. @param {number} width The frame's.
 */
function drawMark(svg, look, parts, pixel, width) {
  const colour = look.colours[darkTheme.matches ? 1 : 0];
  const group = addSvg(svg, "g", { fill: colour, "data-layer": look.layer || "", "data-kind": look.kind });
  if (look.kind === "texts") {
    parts.forEach((at, i) => addText(group, look.texts[i], at, pixel, width));
  } else if (look.kind === "points") {
    const id = `shape${shapeCount++}`;
    const size = look.size * Math.min(9 * pixel, Math.max(width / 70, 6 * pixel));
    addSvg(addSvg(group, "defs", {}), "path", {
      id, d: look.shape, transform: `scale(${size})`, opacity: look.opacity, fill: look.hollow ? "none" : colour,
      stroke: look.hollow ? colour : "var(--paper)", "stroke-width": look.hollow ? 1.2 * pixel / size : 0.07,
    });
    for (let i = 0; i < parts[0].length; i += 2) {
      addSvg(group, "use", { href: `#${id}`, x: parts[0][i], y: parts[0][i + 1] });
    }
  } else {
    const d = parts.map(part => `M${part.join(" ")}`).join("");
    const line = look.size * pixel;
    addSvg(group, "path", look.kind === "area" ? { d } : {
      d, fill: "none", stroke: colour, "stroke-width": line,
      "stroke-dasharray": ["none", `${5 * line} ${3.5 * line}`, `${1.5 * line} ${2.5 * line}`][look.dash],
    });
  }
}

/** @param {Element} legend @param {Look} look */
function addKey(legend, look) {
  const entry = addHtml(legend, "span");
  const key = addSvg(entry, "svg", { viewBox: "0 0 26 16", "aria-hidden": "true" });
  const parts = { points: [[13, 8]], area: [[3, 3, 23, 3, 23, 13, 3, 13]] }[look.kind] || [[2, 8, 24, 8]];
  drawMark(key, Object.assign({}, look, { size: 1.3, opacity: 1 }), parts, 1, 1000);
  entry.append(look.legend || "");
}

/**
 * Shows a synthetic point's parents under the pointer. From the keyboard, the arrows go through the points.
 * @param {SVGSVGElement} svg @param {Panel} panel @param {Parents} parents @param {any[]} shared @param {number} pixel
 */
function explainPoints(svg, panel, parents, shared, pixel) {
  /** @type {number[][]} */
  const [made, from, shares] = [shared[parents.made][0], shared[parents.from][0], shared[parents.shares]];
  const group = addSvg(svg, "g", { class: "parents", fill: "var(--ink)" });
  const ink = { fill: "none", stroke: "var(--ink)" };
  let shown = -1;

  /** @param {number} point −1 for none. */
  function explain(point) {
    shown = point;
    group.replaceChildren();
    /** @type {number[][]} Where the percentages stand. */
    const taken = [];
    let start = 0;
    for (let i = 0; i < point; ++i) {
      start += 1 + 2 * shares[start];
    }
    svg.classList.toggle("explaining", point >= 0 && shares[start] > 0);
    for (let i = 0; point >= 0 && i < shares[start]; ++i) {
      const [row, percent] = shares.slice(start + 1 + 2 * i);
      const [x, y, cx, cy] = [made[2 * point], made[2 * point + 1], from[2 * row], from[2 * row + 1]];
      const width = pixel * (0.7 + Math.abs(percent) / 25);
      addSvg(group, "path", Object.assign({ d: `M${x} ${y} ${cx} ${cy}`, "stroke-width": width }, ink));
      addSvg(group, "circle", Object.assign({ cx, cy, r: 7 * pixel, "stroke-width": pixel }, ink));
      addSvg(group, "circle", { cx: x, cy: y, r: 4 * pixel });
      let level = cy + (cy > y ? 17 : -17) * pixel;
      while (taken.some(([left, top]) => Math.abs(left - cx) < 32 * pixel && Math.abs(top - level) < 14 * pixel)) {
        level += (cy > y ? 5 : -5) * pixel;
      }
      taken.push([cx, level]);
      addText(group, `${percent}%`, [cx, level], pixel, panel.width);
    }
  }

  svg.onpointerdown = svg.onpointermove = event => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform((svg.getScreenCTM() || new DOMMatrix()).inverse());
    let [nearest, least] = [-1, (event.pointerType === "touch" ? 24 : 10) * pixel];
    for (let i = 0; i < made.length; i += 2) {
      const distance = Math.hypot(made[i] - at.x, made[i + 1] - at.y);
      [nearest, least] = distance < least ? [i / 2, distance] : [nearest, least];
    }
    explain(nearest);
  };
  // A finger leaves as soon as it is lifted.
  svg.onpointerleave = event => explain(event.pointerType === "touch" ? shown : -1);
  svg.onblur = () => explain(-1);
  svg.tabIndex = 0;
  svg.onkeydown = event => {
    const move = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (move && made.length > 0) {
      explain((Math.max(shown, -move) + move + made.length / 2) % (made.length / 2));
    }
  };
}

/** @param {HTMLElement} figure It is on the page already. @param {Panel} panel @param {any[]} shared @param {string} about */
function drawPanel(figure, panel, shared, about) {
  const caption = addHtml(figure, "figcaption", panel.title);
  if (panel.subtitle) {
    addHtml(caption, "span", ` ${panel.subtitle}`);
  }
  const svg = /** @type {SVGSVGElement} */ (addSvg(figure, "svg", {
    class: "plot", viewBox: `0 0 ${panel.width} ${panel.height}`, role: "img", "data-plane": panel.plane.join(" "),
    "aria-label": `${panel.title || "The plot"}. ${about}`,
  }));
  const box = svg.getBoundingClientRect();
  const textScale = parseFloat(getComputedStyle(figure).fontSize) / 15 * (box.width < 450 ? 0.85 : 1);
  const pixel = textScale * Math.max(panel.width / (box.width || 800), panel.height / (box.height || 800));
  for (let i = 0; i < panel.marks.length; i += 2) {
    drawMark(svg, shared[panel.marks[i]], shared[panel.marks[i + 1]], pixel, panel.width);
  }
  if (panel.parents) {
    explainPoints(svg, panel, panel.parents, shared, pixel);
  }
  addHtml(figure, "p", panel.scores);
  if (panel.warnings) {
    const warning = addHtml(figure, "details", "", "warning faint");
    addHtml(warning, "summary", "⚠ Warning");
    warning.append(`${panel.warnings}.`);
  }
}

/* exported addKey, drawPanel */
