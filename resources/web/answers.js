// A student's answers: kept in the browser, and downloaded for `ballast mark`.

/**
 * @typedef {{step: number, choices: number[], words: string, saw_hint: boolean,
 *   reached_with: {key: string, value: string}[]?}} Answer `choices` are in the order tried.
 * @typedef {{title: string, fingerprint: string, summary: string, index?: string, next?: string}} Lesson
 */

class Answers {
  /** @param {Lesson} lesson @param {number} steps */
  constructor(lesson, steps) {
    this.key = `ballast ${lesson.fingerprint} ${lesson.title}`;
    this.place = 0;
    this.file = {
      ballast_answers: 1, lesson: lesson.title, fingerprint: lesson.fingerprint, name: "", id: "",
      /** @type {Answer[]} */
      answers: Array.from({ length: steps },
        (_, step) => ({ step, choices: [], words: "", saw_hint: false, reached_with: null })),
    };
    this.blank = JSON.stringify(this.file);
    this.lastKept = this.blank;
    /** False where the browser keeps nothing, as in a sandboxed frame. */
    this.areKept = true;
    try {
      this.place = Number(localStorage.getItem(`step of ${this.key}`));
      this.adopt(localStorage.getItem(this.key));
    } catch (error) {
      this.areKept = false;
    }
  }

  /** @param {string?} kept Null for none. */
  adopt(kept) {
    this.lastKept = kept || this.blank;
    this.file = JSON.parse(this.lastKept);
  }

  erase() {
    this.file = JSON.parse(this.blank);
  }

  keep() {
    try {
      // Tabs share the answers, but each is at its own step.
      localStorage.setItem(`step of ${this.key}`, String(this.place));
      // Writing back what another tab wrote would undo what it has written since.
      const text = JSON.stringify(this.file);
      if (text !== this.lastKept) {
        localStorage.setItem(this.key, text);
        this.lastKept = text;
      }
    } catch (error) {
      this.areKept = false;
    }
  }

  download() {
    const link = document.createElement("a");
    const text = JSON.stringify({ ...this.file, saved: new Date().toISOString() }, null, 1);
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = `${this.file.lesson}-${this.file.name}-${this.file.id}`.replace(/[^\p{L}\p{N}-]+/gu, "_") + ".json";
    link.click();
  }
}

/* exported Answers */
