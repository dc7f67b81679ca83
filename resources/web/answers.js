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
    /** False where the browser keeps nothing, as in a sandboxed frame. */
    this.areKept = true;
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(this.key) || "{}"));
    } catch (error) {
      this.areKept = false;
    }
  }

  keep() {
    try {
      localStorage.setItem(this.key, JSON.stringify({ place: this.place, file: this.file }));
    } catch (error) {
      this.areKept = false;
    }
  }

  download() {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(this.file, null, 1)], { type: "application/json" }));
    link.download = `${this.file.lesson}-${this.file.name}-${this.file.id}`.replace(/[^\p{L}\p{N}-]+/gu, "_") + ".json";
    link.click();
  }
}

/* exported Answers */
