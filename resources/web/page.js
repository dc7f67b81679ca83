// Moves between the results that the page holds, and through the steps of a lesson.

/* global Answers, addHtml, addKey, darkTheme, drawPanel */

/**
 * @typedef {{key: string, label: string, help: string, ends: string[], values: string[], texts: string[],
 *   start: number, choice: boolean}} Slider
 * @typedef {{views: number[], meters: {name: string, before: string, after: string, share: number}[],
 *   goal: {lines: string[], met: boolean}?}} Cell
 * @typedef {{sliders: Slider[], stages: string[], stage: number, cells: Cell[], text: string, task: string,
 *   lacks: string, chart: string, question: string, choices: string[], right: number, hint: string}} Step
 *   Its texts are HTML that Ballast has made safe, but for `lacks`.
 * @typedef {{steps: Step[], shared: any[], lesson: Lesson?}} PageData
 */

/** @param {string} id */
function part(id) {
  return /** @type {HTMLInputElement & HTMLAnchorElement} */ (document.getElementById(id));
}

/** @param {string} id */
function emptied(id) {
  part(id).replaceChildren();
  return part(id);
}

/**
 * Buttons of which one is pressed.
 * @param {Element} parent @param {string[]} texts @param {number} start @param {(place: number) => void} choose
 */
function addOptions(parent, texts, start, choose) {
  const buttons = texts.map(text => addHtml(parent, "button", text));
  /** @param {number} place */
  const press = place => buttons.forEach((button, i) => button.setAttribute("aria-pressed", String(i === place)));
  buttons.forEach((button, i) => button.addEventListener("click", () => {
    press(i);
    choose(i);
  }));
  press(start);
  return buttons;
}

/** @param {Step} step */
function hasGoal(step) {
  return step.cells.some(cell => cell.goal);
}

/** @param {Step} step */
function isExercise(step) {
  return Boolean(step.question) || step.choices.length > 0 || hasGoal(step);
}

/** @param {Step} step @param {Answer} answer */
function isFinished(step, answer) {
  const isAnswered = step.choices.length > 0 ? answer.choices.includes(step.right) : !step.question || answer.words.trim();
  return Boolean(isAnswered && (answer.reached_with || !hasGoal(step)));
}

class Page {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.answers = data.lesson && new Answers(data.lesson, data.steps.length);
    this.step = data.steps[0];
    /** @type {number[]} By slider. */
    this.places = [];
    this.stage = 0;
    this.playing = 0;
    if (data.lesson && this.answers) {
      this.offerLesson(data.lesson, this.answers);
    }
    this.turnTo(this.answers ? this.answers.place : 0);
    darkTheme.addEventListener("change", () => this.draw());
    addEventListener("resize", () => this.draw());
  }

  cell() {
    return this.step.cells[this.step.sliders.reduce((cell, slider, i) => cell * slider.values.length + this.places[i], 0)];
  }

  /** @param {number} place */
  turnTo(place) {
    this.step = this.data.steps[place];
    this.places = this.step.sliders.map(slider => slider.start);
    this.stage = this.step.stage;
    emptied("sliders");
    this.step.sliders.forEach((slider, i) => this.addSlider(slider, i));
    this.offerStages();
    if (this.answers) {
      this.answers.place = place;
      this.showStep(this.answers);
    }
    this.draw();
  }

  /** @param {Slider} slider @param {number} number */
  addSlider(slider, number) {
    const holder = addHtml(part("sliders"), "div", "", "slider");
    Object.assign(holder, { id: `slider-${slider.key}`, title: slider.help });
    const heading = addHtml(holder, "div", "", "row");
    addHtml(heading, "b", slider.label);
    /** @param {number} place */
    const move = place => {
      this.places[number] = place;
      this.draw();
    };
    if (slider.choice) {
      holder.setAttribute("role", "group");
      holder.setAttribute("aria-label", slider.label);
      addOptions(addHtml(holder, "div", "", "options"), slider.texts, slider.start, move);
      return;
    }
    const value = addHtml(heading, "span");
    const input = Object.assign(holder.appendChild(document.createElement("input")),
      { type: "range", max: String(slider.values.length - 1), value: String(slider.start) });
    const tell = () => input.setAttribute("aria-valuetext", value.textContent = slider.texts[input.valueAsNumber]);
    input.setAttribute("aria-label", slider.label);
    input.oninput = () => {
      tell();
      move(input.valueAsNumber);
    };
    tell();
    const ends = addHtml(holder, "div", "", "row faint");
    slider.ends.filter(Boolean).forEach(end => addHtml(ends, "span", end));
  }

  offerStages() {
    clearInterval(this.playing);
    const bar = emptied("stages");
    if (this.step.stages.length < 2) {
      return;
    }
    const play = addHtml(bar, "button", "▶ How it works");
    const buttons = addOptions(bar, this.step.stages, this.stage, stage => {
      clearInterval(this.playing);
      this.stage = stage;
      this.draw();
    });
    /** @param {number} stage */
    const playFrom = stage => {
      buttons[stage].click();
      this.playing = stage + 1 < buttons.length ? setInterval(playFrom, 4000, stage + 1) : 0;
    };
    play.onclick = () => playFrom(0);
  }

  draw() {
    const { shared } = this.data;
    const cell = this.cell();
    /** @type {{title: string, detail: string, panels: number[]}} */
    const view = shared[cell.views[Math.min(this.stage, cell.views.length - 1)]];
    part("title").textContent = view.title;
    part("detail").textContent = view.detail;
    emptied("meters");
    for (const meter of cell.meters) {
      const holder = addHtml(part("meters"), "div");
      addHtml(holder, "div", meter.name, "faint");
      const numbers = addHtml(holder, "p");
      addHtml(numbers, "span", meter.before && `${meter.before} → `);
      addHtml(numbers, "b", meter.after);
      addHtml(holder, "div", "", "bar").style.setProperty("--share", `${100 * meter.share}%`);
    }

    // The page would scroll while it is shorter.
    const holder = part("panels");
    holder.style.minHeight = `${holder.offsetHeight}px`;
    emptied("panels");
    /** @type {Panel[]} */
    const panels = view.panels.map(place => shared[place]);
    const columns = Math.min(panels.length, panels.length === 4 || holder.offsetWidth < 600 ? 2 : 3) || 1;
    holder.style.setProperty("--columns", String(columns));
    holder.style.setProperty("--rows", String(Math.ceil(panels.length / columns)));
    panels.map(() => addHtml(holder, "figure")).forEach((figure, i) => drawPanel(figure, panels[i], shared, view.title));
    holder.style.minHeight = "";
    /** @type {Look[]} */
    const looks = panels.flatMap(panel => panel.marks.filter((_, i) => i % 2 === 0).map(place => shared[place]));
    emptied("legend");
    new Map(looks.map(look => [look.legend, look])).forEach(look => look.legend && addKey(part("legend"), look));
    if (this.answers) {
      this.checkGoal(this.answers);
    }
  }

  /** @param {Lesson} lesson @param {Answers} answers */
  offerLesson(lesson, answers) {
    part("lesson").hidden = false;
    part("name").textContent = lesson.title;
    part("back").onclick = () => this.turnTo(answers.place - 1);
    part("next").onclick = () => this.turnTo(answers.place + 1);
    Object.assign(part("index"), { hidden: !lesson.index, href: lesson.index || "" });
    part("onward").href = lesson.next || "";
    for (const [id, key] of /** @type {const} */ ([["student", "name"], ["student-id", "id"]])) {
      part(id).oninput = () => {
        answers.file[key] = part(id).value.trim();
        answers.keep();
      };
    }
    addEventListener("storage", event => {
      if (event.key === answers.key) {
        answers.adopt(localStorage.getItem(answers.key));
        this.turnTo(answers.place);
      }
    });
    part("erase").onclick = () => {
      answers.erase();
      this.turnTo(0);
    };
    // A sandboxed frame may submit no form.
    part("download").onclick = event => {
      event.preventDefault();
      if (part("hand-in").reportValidity()) {
        answers.download();
      }
    };
    part("words").oninput = () => {
      answers.file.answers[answers.place].words = part("words").value;
      this.showAnswer(answers);
    };
    part("ask-hint").onclick = () => {
      answers.file.answers[answers.place].saw_hint = true;
      this.showAnswer(answers);
    };
  }

  /** @param {Answers} answers */
  showStep(answers) {
    const { step, data: { steps } } = this;
    const answer = answers.file.answers[answers.place];
    const isLast = answers.place === steps.length - 1;
    for (const id of /** @type {const} */ (["text", "task", "chart", "question", "hint"])) {
      part(id).innerHTML = step[id];
    }
    part("lacks").textContent = step.lacks;
    part("student").value = answers.file.name;
    part("student-id").value = answers.file.id;
    part("place").textContent = `${answers.place + 1} of ${steps.length}`;
    part("back").disabled = answers.place === 0;
    part("next").disabled = isLast;
    part("onward").hidden = !isLast || !part("onward").getAttribute("href");
    part("exercise").hidden = !isExercise(step);
    part("hand-in").hidden = !isLast || !steps.some(isExercise);
    Object.assign(part("words"), { hidden: !step.question || step.choices.length > 0, value: answer.words });
    emptied("choices");
    step.choices.forEach((choice, i) => Object.assign(addHtml(part("choices"), "button"), {
      innerHTML: choice,
      onclick: () => {
        if (!answer.choices.includes(i) && !answer.choices.includes(step.right)) {
          answer.choices.push(i);
        }
        this.showAnswer(answers);
      },
    }));
    this.showAnswer(answers);
  }

  /** @param {Answers} answers */
  checkGoal(answers) {
    const { goal } = this.cell();
    const answer = answers.file.answers[answers.place];
    if (goal && goal.met && !answer.reached_with) {
      answer.reached_with = this.step.sliders.map(({ key, values }, i) => ({ key, value: values[this.places[i]] }));
    }
    emptied("goal");
    if (goal) {
      addHtml(part("goal"), "b", answer.reached_with ? `Goal: met${goal.met ? "" : " at another setting"}, and noted.` : "Goal:");
      goal.lines.forEach(line => addHtml(part("goal"), "p", line));
    }
    this.showAnswer(answers);
  }

  /** @param {Answers} answers */
  showAnswer(answers) {
    const { step, data: { steps, lesson } } = this;
    const { choices, saw_hint: sawHint, reached_with: reached } = answers.file.answers[answers.place];
    const isRight = choices.includes(step.right);
    Array.from(part("choices").children).forEach((button, i) => {
      button.setAttribute("aria-pressed", String(i === choices[choices.length - 1]));
      /** @type {HTMLElement} */ (button).style.textDecoration = choices.includes(i) && i !== step.right ? "line-through" : "";
    });
    const result = isRight ? `Right, at try ${choices.length}.` : "Not that one. Try again.";
    part("result").textContent = choices.length > 0 ? result : "";
    part("ask-hint").hidden = !step.hint || sawHint;
    part("hint").hidden = !sawHint;
    const isDone = (step.choices.length === 0 || isRight) && (reached || !this.cell().goal);
    part("summary").innerHTML = lesson && isDone && answers.place === steps.length - 1 ? lesson.summary : "";
    const open = answers.file.answers.filter((answer, i) => !isFinished(steps[i], answer)).map(answer => answer.step + 1);
    part("unfinished").textContent = open.length > 0 ? `Not finished: step ${open.join(", step ")}.` : "";
    answers.keep();
    part("kept").textContent = answers.areKept ? "This browser keeps your answers. The download is the file to hand in."
      : "This browser does not keep your answers, so download them before you leave.";
  }
}

async function start() {
  const bytes = Uint8Array.from(atob(part("data").textContent || ""), letter => letter.charCodeAt(0));
  const inflating = new (/** @type {any} */ (window).DecompressionStream)("deflate");
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(inflating)).json();
  part("still").hidden = true;
  part("page").hidden = false;
  return new Page(data);
}

start();
