/** The page's side of the worker that reads pictures. */

import { keepOffline } from '../offline.js';
import type { Answer, Question } from './worker.js';

/** The name of the worker's script in the site. The build fills it in. */
declare const PICTURE_FILE: string;

let reader: { worker: Worker; death: Promise<Answer> } | undefined;

/** Fetches the reader, if that has not been done. */
export function startReader() {
  if (reader) return reader;
  const worker = new Worker(PICTURE_FILE);
  const death = new Promise<Answer>((resolve) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reader = undefined;
      resolve({ trouble: 'picture-no-reader' });
    });
  });
  keepOffline(PICTURE_FILE);
  reader = { worker, death };
  return reader;
}

export function ask(question: Question): Promise<Answer> {
  const { worker, death } = startReader();
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<Answer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage(question, [port2]);
  return Promise.race([answer, death]).finally(() => port1.close());
}
