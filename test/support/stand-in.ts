// A loopback server in the place of a model. It speaks both APIs, and builds a sound answer from the schema alone.
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** In the body of every test skill. */
export const QUOTE = 'Report each window with half an hour of margin.';
export const REWRITE = 'Report each window, less 30 minutes at each end.';
export const FINDING = { quote: QUOTE, message: 'Say at which end the margin lies.', rewrite: REWRITE };
export const KEY = 'stand-in-key-8271';

/** Full marks for every question, unless `score` or another field is given. `marks` go to the sections in turn. */
export function answerTo(schema, { findings = [], improvedDescription = '', marks = ['Expert'], ...given } = {}) {
  const scores = Object.entries<{ properties }>(schema.properties.scores.properties).map(([key, { properties }]) => [
    key,
    { quote: QUOTE, reason: `Sound on ${key}.`, score: properties.score.maximum, ...given },
  ]);
  const asked = schema.properties.sections?.required;
  const sections = asked && Object.fromEntries(asked.map((key, i) => [key, marks[i % marks.length]]));
  return JSON.stringify({ sections, scores: Object.fromEntries(scores), findings, improvedDescription });
}

/** The instructions end with it, for a model that has no structured output. */
export const schemaIn = (instructions: string) => JSON.parse(instructions.split('\n').at(-1)!);

const running = new Set<http.Server>();

/** For `afterEach`. */
export function closeStandIns() {
  for (const server of running) server.close().closeAllConnections();
  running.clear();
}

/** `behave` gets each call, and the number of calls before it. One that it does not answer hangs. */
export async function standIn(behave = (call, _earlier: number) => call.answer()) {
  const calls: object[] = [];
  const server = http.createServer((request, response) => {
    void json(request).then((body) => {
      const call = callOf(request, body, response);
      behave(call, calls.push(call) - 1);
      server.emit('call', call);
    });
  });
  running.add(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const nextCall = async () => (await once(server, 'call'))[0];
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, calls, nextCall };
}

function callOf({ url = '', headers }: http.IncomingMessage, body, response: http.ServerResponse) {
  const isAnthropic = url.endsWith('/messages');
  const system = body.system ?? body.messages[0].content;
  const send = (status, data, more = {}) =>
    response.writeHead(status, { 'content-type': 'application/json', ...more }).end(JSON.stringify(data));
  const say = (text, ending = 'finished', more = {}) =>
    send(200, { ...(isAnthropic ? message : completion)(text, ending), ...more });
  return {
    headers,
    body,
    response,
    system,
    user: body.messages.at(-1).content,
    schema: body.response_format?.json_schema.schema ?? body.output_config?.format.schema,
    closed: once(response, 'close'),
    say,
    text: (changes?) => answerTo(schemaIn(system), changes),
    answer: (changes?) => say(answerTo(schemaIn(system), changes)),
    // No test waits for a retry.
    fail: (status, text, more = { 'retry-after': '0' }, error = {}) =>
      send(status, { type: 'error', error: { type: 'api_error', message: text, ...error } }, more),
  };
}

function message(text, ending) {
  const stop = { finished: 'end_turn', truncated: 'max_tokens', refused: 'refusal' }[ending];
  const content = [
    { type: 'thinking', thinking: 'A {brace}.' },
    { type: 'text', text },
  ];
  return { type: 'message', role: 'assistant', content, stop_reason: stop };
}

function completion(text, ending) {
  const said = ending === 'refused' ? { content: null, refusal: text } : { content: text, refusal: null };
  const choice = { message: { role: 'assistant', ...said }, finish_reason: ending === 'truncated' ? 'length' : 'stop' };
  return { object: 'chat.completion', choices: [choice] };
}
