// The program's entry point in the browser. web/calculator/worker.js describes jobs and messages.
#pragma once

// Hands a message to the page, as JSON.
typedef void (*Post)(const char *message);

// Does a job, given as JSON. Its last message has either a `reply` or `unplayed`.
void engine_work(const char *job, Post post);
