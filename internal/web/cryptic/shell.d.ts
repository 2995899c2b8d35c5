/** What files.go puts in front of worker.js. */
declare const SHELL: { version: string; page: string; fixed: string[]; guides: string[] };
