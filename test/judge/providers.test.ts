// The real SDKs against a loopback stand-in.
import assert from 'node:assert/strict';
import { endpointFor } from '../../server/src/judge/endpoint.js';
import { judgeSkill } from '../../server/src/judge/judge.js';
import { ApiModel } from '../../server/src/judge/providers/index.js';
import { reportOf } from '../support/examples.js';
import { closeStandIns, FINDING, KEY, standIn } from '../support/stand-in.js';

const INVENTED = 'Always consult the harbour master first.';

const FAILURES = {
  'invented quotes': [
    (call) => call.answer({ quote: INVENTED }),
    2,
    /rejected twice\. The quote is not in the skill for/,
  ],
  'a score out of range': [(call) => call.answer({ score: 21 }), 2, /out of range for knowledge-delta/],
  prose: [(call) => call.say('A fine skill {on the whole}.'), 2, /not JSON/],
  truncation: [(call) => call.say(call.text().slice(0, 90), 'truncated'), 2, /cut off/],
  'a refusal': [(call) => call.say('I will not.', 'refused'), 1, /refused to answer\. I will not\./],
  '401': [(call) => call.fail(401, `Wrong key ${KEY}`), 1, /did not accept \w+_API_KEY \(401\): Wrong key \[key\]\.$/],
  '429': [(call) => call.fail(429, 'Slow down.'), 3, /limiting the rate \(429\): Slow down\.$/],
  'a 429 that asks for an hour': [(call) => call.fail(429, 'Later.', { 'retry-after': '3600' }), 1, /429/],
  '503': [(call) => call.fail(503, 'Overloaded.'), 3, /failed \(503\)/],
  'a request that is too long': [(call) => call.fail(400, 'Too many tokens.'), 1, /no room.*\(400\): Too many tokens/],
  'a redirect': [(call) => call.fail(307, '', { location: '/elsewhere' }), 1, /redirects/],
  'a web page': [(call) => call.response.end('<html>'), 1, /did not answer as the \w+ API does/],
};

const RECOVERIES = {
  'an invented quote': (call) => call.answer({ quote: INVENTED }),
  'an invented finding': (call) => call.answer({ findings: [{ ...FINDING, quote: INVENTED }] }),
  truncation: (call) => call.say('{', 'truncated'),
  '429': (call) => call.fail(429, 'Slow down.'),
  '529': (call) => call.fail(529, 'Overloaded.'),
};

for (const provider of ['openai', 'anthropic']) {
  describe(`judging through the ${provider} SDK`, () => {
    afterEach(closeStandIns);

    async function start(behave?, timeout?) {
      const server = await standIn(behave);
      const keys = { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY };
      const model = new ApiModel(endpointFor({ provider, model: 'reader', baseUrl: server.url, timeout }, keys));
      const judge = (signal?) => judgeSkill(reportOf({}), { model, store: undefined, all: false, signal });
      return { ...server, judge };
    }

    const QUOTAS = {
      'a 429 with a code': (call) =>
        call.fail(
          429,
          'Capped.',
          {},
          provider === 'openai'
            ? { code: 'insufficient_quota' }
            : { details: { error_code: 'enforced_spend_limit_reached' } },
        ),
      'a 400': (call) => call.fail(400, 'You have reached your specified API usage limits.'),
      'a 402': (call) => call.fail(402, 'Pay.'),
    };
    for (const [title, behave] of Object.entries(QUOTAS))
      it(`sends nothing more once ${title} says that the quota is spent`, async () => {
        const { judge, calls } = await start(behave);
        for (const { failure } of [await judge(), await judge()]) assert.match(failure, /quota is used up/);
        assert.equal(calls.length, 1);
      });

    it('gives a reply that was cut more room, for that request alone', async () => {
      const { judge, calls } = await start((call, earlier) =>
        earlier === 0 ? call.say('{', 'truncated') : call.answer(),
      );
      await judge();
      await judge();
      const [first, second, third] = calls.map(({ body }) => body.max_tokens ?? body.max_completion_tokens ?? 0);
      assert.deepEqual([second > first, third], [true, first]);
    });

    if (provider === 'anthropic') {
      it("gives a refusal's explanation", async () => {
        const { judge } = await start((call) =>
          call.say('', 'refused', { stop_details: { explanation: 'It reads like malware.' } }),
        );
        assert.match((await judge()).failure, /refused to answer\. It reads like malware/);
      });

      it('does not ask again when the context is full, or without the schema after another 400', async () => {
        const full = (call) => call.say('{', 'finished', { stop_reason: 'model_context_window_exceeded' });
        for (const behave of [full, (call) => call.fail(400, 'Unknown model alias.')]) {
          const { judge, calls } = await start(behave);
          assert.deepEqual([(await judge()).judgments, calls.length], [[], 1]);
        }
      });
    } else
      it('takes no answer from a server that read far less than was sent', async () => {
        const reading = (share) =>
          start((call) =>
            call.say(call.text(), 'finished', {
              usage: { prompt_tokens: Math.round(((call.system + call.user).length / 4) * share) },
            }),
          );
        assert.match(
          (await (await reading(0.5)).judge()).failure,
          /read only [\d,]+ of about.*OLLAMA_CONTEXT_LENGTH=8192/,
        );
        for (const share of [0, 0.8, 1.3]) assert.equal((await (await reading(share)).judge()).failure, undefined);
      });

    it('takes a good answer, asked for with a schema and no tools', async () => {
      const { judge, calls } = await start();
      const { judgments, failure } = await judge();
      assert.equal(failure, undefined);
      assert.equal(judgments[0].answers.find(({ id }) => id === 'knowledge-delta').score, 20);
      const [{ schema, body, headers }, another] = calls;
      assert.deepEqual([another, body.tools, body.model], [undefined, undefined, 'reader']);
      assert.ok(JSON.stringify(headers).includes(KEY));
      assert.deepEqual(schema.required, ['scores', 'findings', 'improvedDescription']);
      const { score } = schema.properties.scores.properties.mindset.properties;
      assert.equal(score.maximum, provider === 'openai' ? 15 : undefined);
    });

    for (const [name, [behave, requests, reason]] of Object.entries(FAILURES))
      it(`is incomplete after ${name}`, async () => {
        const { judge, calls } = await start(behave);
        const { judgments, failure } = await judge();
        assert.match(failure, reason);
        assert.deepEqual([judgments, calls.length], [[], requests]);
      });

    for (const [name, first] of Object.entries(RECOVERIES))
      it(`recovers from ${name}`, async () => {
        const { judge, calls } = await start((call, earlier) => (earlier === 0 ? first(call) : call.answer()));
        assert.equal((await judge()).judgments.length, 1);
        assert.equal(calls.length, 2);
        assert.ok(!calls[1].user.includes(INVENTED));
      });

    it('sends nothing more once the key was refused', async () => {
      const { judge, calls } = await start((call) => call.fail(401, 'No.'));
      assert.deepEqual(await judge(), await judge());
      assert.equal(calls.length, 1);
    });

    it('does without structured output where a server has none, and remembers that', async () => {
      const { judge, calls } = await start((call) =>
        call.schema
          ? call.fail(400, 'Unknown field.')
          : call.say(`<think>{hm}</think>Here:\n\`\`\`json\n${call.text()}\n\`\`\``),
      );
      assert.deepEqual([(await judge()).failure, (await judge()).failure], [undefined, undefined]);
      assert.deepEqual(
        calls.map(({ schema }) => Boolean(schema)),
        [true, false, false],
      );
    });

    it('keeps the schema for a model that takes no temperature', async () => {
      const { judge, calls } = await start((call) =>
        'temperature' in call.body ? call.fail(400, "'temperature' does not support 0.") : call.answer(),
      );
      assert.equal((await judge()).failure, undefined);
      assert.ok(calls.at(-1).schema);
    });

    for (const [when, behave] of Object.entries({
      before: () => undefined,
      after: (call) => call.response.writeHead(200, { 'content-type': 'application/json' }).write('{'),
    }))
      it(`gives up on a server that hangs ${when} the headers`, async () => {
        const { judge, calls } = await start(behave, 0.2);
        assert.match((await judge()).failure, /did not answer in 0\.2 seconds/);
        assert.ok(calls.length <= 1);
      });

    for (const [when, behave] of Object.entries({
      'a request': () => undefined,
      'the wait for a retry': (call) => call.fail(429, 'Later.', { 'retry-after': '59' }),
    }))
      it(`can be cancelled during ${when}`, async () => {
        const { judge, nextCall } = await start(behave);
        const stop = new AbortController();
        const judging = judge(stop.signal);
        const call = await nextCall();
        setTimeout(() => stop.abort(), 30);
        await assert.rejects(judging, { name: 'AbortError' });
        await call.closed;
      });

    it('names a server that is not there', async () => {
      const { judge, url } = await start();
      closeStandIns();
      assert.equal((await judge()).failure, `${url} could not be reached: ECONNREFUSED.`);
    });
  });
}

describe('choosing the endpoint', () => {
  it('prefers a flag to the environment, and takes the provider whose key is set', () => {
    const environment = {
      ANTHROPIC_API_KEY: `${KEY}\n`,
      SKILLGAUGE_MODEL: 'a',
      ANTHROPIC_BASE_URL: 'http://localhost:1/',
    };
    const { provider, model, baseUrl, key } = endpointFor({ model: 'b' }, environment);
    assert.deepEqual([provider, model, baseUrl, key], ['anthropic', 'b', 'http://localhost:1', KEY]);
  });

  for (const [choice, environment, message] of [
    [{ model: 'm' }, {}, /Say where/],
    [{ model: 'm' }, { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY }, /Say where/],
    [{ model: 'm' }, { SKILLGAUGE_PROVIDER: 'opnai' }, /openai/],
    [{ provider: 'openai' }, { OPENAI_API_KEY: KEY }, /Name the model/],
    [{ provider: 'openai', model: 'm' }, { ANTHROPIC_API_KEY: KEY }, /Set OPENAI_API_KEY/],
    [{ provider: 'openai', model: 'm' }, { OPENAI_API_KEY: 'two\nlines' }, /a character that no key has/],
    [{ model: 'm', baseUrl: 'localhost:11434' }, {}, /must start with http/],
    [{ model: 'm', baseUrl: 'http://me:word@localhost' }, {}, /user name/],
    [{ model: 'm', baseUrl: 'http://localhost', timeout: 0 }, {}, /above 0/],
  ])
    it(`refuses with ${(message as RegExp).source}`, () =>
      assert.throws(() => endpointFor(choice, environment), message));
});
