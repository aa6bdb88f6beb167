import assert from 'node:assert/strict';
import { areCuesRead, isEnglish } from '../../shared/src/prose/language.js';
import { reportOf, skillOf } from '../support/examples.js';

const CODE = '```bash\ntides --port dover --depth 1.5\n```\n\n```text\n09:10-13:40, 5.2 m\n```';
const skillFrom = (description, steps, rules) => ({
  header: `description: ${description}`,
  body: [
    steps.map((step, i) => `${i + 1}. ${step}`).join('\n'),
    CODE,
    rules.map((rule) => `- ${rule}`).join('\n'),
  ].join('\n\n'),
});

const ENGLISH = skillFrom(
  'Finds safe launch windows in a tide table. Use when the user plans a kayak trip, asks about a slipway or shares a harbour table.',
  [
    'Ask the user for the depth that the slipway needs.',
    'If the table is in UTC, add 60 minutes in summer.',
    'List every span of time in which the water stands above that depth, from the earliest to the latest.',
    'Verify that each window holds a high water.',
    'When the day is missing from the table, stop and name the gap.',
  ],
  [
    'Never interpolate between two ports, because a headland shifts the tide.',
    'Do not launch on the ebb; choose the flood instead.',
    'The table cannot show a storm surge, so always leave 30 minutes of margin.',
    'If `tides` fails, check the spelling of the port.',
  ],
);
const TRANSLATIONS = {
  German: skillFrom(
    'Findet sichere Startfenster in einer Gezeitentafel. Verwenden, wenn jemand eine Kajaktour plant, nach einer Rampe fragt oder eine Hafentafel teilt.',
    [
      'Frage den Nutzer nach der Tiefe, die die Rampe braucht.',
      'Wenn die Tafel in UTC ist, addiere im Sommer 60 Minuten.',
      'Liste jede Zeitspanne auf, in der das Wasser über dieser Tiefe steht, von der frühesten bis zur spätesten.',
      'Prüfe, dass jedes Fenster ein Hochwasser enthält.',
      'Falls der Tag in der Tafel fehlt, stoppe und nenne die Lücke.',
    ],
    [
      'Interpoliere nie zwischen zwei Häfen, weil eine Landzunge die Tide verschiebt.',
      'Starte nicht bei Ebbe; wähle stattdessen die Flut.',
      'Die Tafel kann nicht vor Sturmflut warnen, daher immer 30 Minuten Reserve lassen.',
      'Wenn `tides` fehlschlägt, prüfe die Schreibweise des Hafens.',
    ],
  ),
  Spanish: skillFrom(
    'Encuentra ventanas seguras de botadura en una tabla de mareas. Úsala cuando el usuario planea una salida en kayak, pregunta por una rampa o comparte una tabla.',
    [
      'Pregunta al usuario la profundidad que necesita la rampa.',
      'Si la tabla está en UTC, suma 60 minutos en verano.',
      'Enumera cada tramo de tiempo en que el agua supera esa profundidad, del primero al último.',
      'Verifica que cada ventana contiene una pleamar.',
      'Cuando falta el día en la tabla, detente y señala el hueco.',
    ],
    [
      'Nunca interpoles entre dos puertos, porque un cabo desplaza la marea.',
      'No salgas con la vaciante; elige la creciente en lugar de ella.',
      'La tabla no puede mostrar un temporal, así que deja siempre 30 minutos de margen.',
      'Si `tides` falla, comprueba el nombre del puerto.',
    ],
  ),
  Chinese: skillFrom(
    '根据潮汐表找出安全的下水时段。当用户计划皮划艇出行、询问坡道是否可用或提供港口潮汐表时使用。',
    [
      '先询问用户这条坡道需要多少水深。',
      '如果表格使用世界时，夏季要加上 60 分钟。',
      '按照从早到晚的顺序，列出水位高于该水深的每一个时间段。',
      '验证每个时段里都包含一次高潮。',
      '如果表格中缺少当天的数据，就停止并说明缺口。',
    ],
    [
      '绝不在两个港口之间插值，因为海岬会改变潮汐的时间。',
      '不要在落潮的时候下水；应当改用涨潮的时段。',
      '表格无法反映风暴潮，所以必须留出 30 分钟的余量。',
      '如果 `tides` 运行失败，请检查港口名称的拼写。',
    ],
  ),
};
const SWEDISH = skillFrom(
  'Hittar säkra tider för sjösättning i en tidvattentabell. Använd när någon planerar en kajaktur och frågar om en ramp.',
  ['Fråga användaren om djupet som rampen kräver.', 'Om tabellen är i UTC, lägg till 60 minuter på sommaren.'],
  ['Interpolera aldrig mellan två hamnar, eftersom en udde förskjuter tidvattnet.', 'Kontrollera att namnet är rätt.'],
);

describe('a skill in another language', () => {
  for (const [language, example] of Object.entries(TRANSLATIONS)) {
    it(`scores in ${language} about as it does in English, and has no finding`, () => {
      const [english, translated] = [reportOf(ENGLISH), reportOf(example)];
      assert.equal(isEnglish(translated.skill), false);
      const gap = (rubric) => Math.abs(english.score(rubric).score - translated.score(rubric).score);
      assert.ok(gap('judge') <= 8, `judge differs by ${gap('judge')}`);
      assert.ok(gap('evaluator') <= 0.4, `evaluator differs by ${gap('evaluator')}`);
      assert.deepEqual(
        translated.findings.map(({ message }) => message),
        [],
      );
    });
  }

  it('scores the same with decomposed accents', () => {
    const { header, body } = TRANSLATIONS.German;
    const decomposed = { header: header.normalize('NFD'), body: body.normalize('NFD') };
    assert.equal(reportOf(decomposed).score('judge').score, reportOf(TRANSLATIONS.German).score('judge').score);
  });

  it('has every dimension scored from depth where its cues are not read', () => {
    assert.equal(areCuesRead(skillOf(SWEDISH)), false);
    for (const rubric of ['judge', 'evaluator'] as const)
      for (const { dimension, score } of reportOf(SWEDISH).score(rubric).dimensions)
        assert.ok(Number(score) > (dimension.min ?? 0), dimension.id);
  });
});
