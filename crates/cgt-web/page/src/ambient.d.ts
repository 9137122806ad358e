/** The bundled text of `engine/worker.ts`, which the build fills in. */
declare const WORKER_SOURCE: string;

declare module "*.rules" {
  const text: string;
  export default text;
}

declare module "*.md" {
  const text: string;
  export default text;
}
