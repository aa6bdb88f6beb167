// The paths and addresses that an expression may stand for, by the script's own assignments, calls and returns.
import { setOf } from '../../text/sets.js';
import { slice, type Span } from '../../text/span.js';
import { OPTIONS, outlineOf, type Routine } from './code-outline.js';
import { argumentsAt, endOfExpression, type Code } from './code-text.js';
import { FOLDER_VARIABLES } from './subjects.js';
import { ARGUMENTS, UNKNOWN, type Imported } from './types.js';

export interface Evaluator {
  /** Each value has `UNKNOWN` for what only a run can tell. */
  readonly valuesOf: (expression: Span) => string[];
  /** For the skill's other scripts. */
  readonly exported: Imported;
}

/** What holds settings, so that its fields are the script's own values. */
const HOLDER = /^(?:[A-Z]\w*|\.?_?(?:config|cfg|settings|constants|paths|common|utils))$/;
const NAMES_HOME = /^(?:home|homeDir|home_dir|userHome)$/;
const ALTERNATIVE = / or |\|\||\?\?| if | else |\? | : /y;
const NAME = /(?:(?:self|this|cls)\.)?[A-Za-z_$][\w$]*/y;
const HOME = /(?:(?:pathlib\.)?Path\.home|(?:os\.|require\(" *"\)\.)?homedir)\(\)/y;
const ENVIRONMENT = /(?:os\.environ(?:\.get)?|os\.getenv|process\.env)(?:\.(\w+)|(?=[([]))/y;
const JOINS = /(?:(?:os\.)?path\.(?:join|resolve)|join|resolve|(?:pathlib\.)?Path)(?=\([^)])/y;
const KEEPS =
  /(?:os\.path\.(?:expand\w+|abspath|realpath)|expand\w+|ensure_dir|str|String|URL|urljoin|(?:\w+\.){0,2}Request)(?=\()/y;
const FOLDER_OF = /(?:(?:os\.)?path\.)?dirname(?=\()/y;
const TEMPORARY = /(?:tempfile\.\w+|(?:os\.)?tmpdir|(?:fs\.)?mkdtemp\w*)(?=\()/y;
const FILE_ADDRESS = /(?:url\.)?pathToFileURL(?=\()/y;
const ARGUMENT = /(?:sys|process)\.argv\[(\d)\]/y;
const METHOD = /\.(\w+)/y;
const KEEPING_METHODS = setOf(
  'expanduser resolve absolute rstrip strip trim format replace toString href with_suffix as_posix values',
);
const MEMBER = /^(?:\.(?!parent\b|joinpath\b|get\b)(\w+)|\[["'](\w+)["']\])/;
/** A field such as `pdf_url` is the script's own where the script fills one of that name. */
const OWN_ADDRESS = /^\[["']\w+_url["']\]/;
const FIELD = /\$?\{[^{}]*\}/g;
const MOST_VALUES = 8;
const DEEPEST = 14;
const MOST_STEPS = 300;

export function evaluatorFor(code: Code, imported?: Imported): Evaluator {
  const { text, bare } = code;
  const { statementAt, routineAround, assignedAt, fieldsNamed, callsOf, returnsOf, additionsTo } = outlineOf(code);
  let stepsLeft = 0;

  const matchAt = (sticky: RegExp, at: number): RegExpExecArray | null => ((sticky.lastIndex = at), sticky.exec(bare));
  /** Each head comes before a second tail does, since the head holds the host. */
  const product = (heads: string[], tails: string[], glue = ''): string[] =>
    tails.flatMap((tail) => heads.map((head) => head + glue + tail)).slice(0, MOST_VALUES);
  /** A default says more than the unknown that it stands in for. */
  const known = (values: string[]): string[] => {
    const telling = values.filter(
      (value) => value && value !== UNKNOWN && !(value === 'file:' && values.includes(UNKNOWN)),
    );
    return telling.length > 0 ? telling.slice(0, MOST_VALUES) : [UNKNOWN];
  };

  function evaluate({ start, end }: Span, depth: number): string[] {
    if (depth > DEEPEST || stepsLeft-- <= 0) return [UNKNOWN];
    const alternatives: string[] = [];
    let values = [''];
    let isCondition = false;
    for (let at = start + (/^\s*\w+=(?!=)/.exec(bare.slice(start, end))?.[0].length ?? 0); at < end;) {
      const word = matchAt(ALTERNATIVE, at)?.[0];
      if (word) {
        if (!isCondition && word !== '? ') alternatives.push(...values);
        [values, isCondition, at] = [[''], word === ' if ', at + word.length];
      } else if (bare[at] === '/') [values, at] = [product(values, ['/']), at + 1];
      else if (!/["\w$([{]/.test(bare.charAt(at))) at++;
      else {
        const [operand, next] = operandAt(at, end, depth + 1);
        [values, at] = [product(values, operand), Math.max(next, at + 1)];
      }
    }
    return alternatives.length > 0 ? known([...alternatives, ...values]) : values;
  }

  /** With its methods, and where it ends. */
  function operandAt(start: number, end: number, depth: number): [string[], number] {
    let [values, at] = primaryAt(start, depth);
    for (;;) {
      const [written = '', method = ''] = matchAt(METHOD, at) ?? [];
      const open = at + written.length;
      const isCall = '(['.includes(bare[open] ?? ' ');
      if (at >= end || (!written && !isCall)) return [values, at];
      if (method === 'joinpath') values = joined(values, argumentsAt(code, open), depth);
      else if (method === 'get' && isCall)
        values = known(
          argumentsAt(code, open)
            .slice(1, 2)
            .flatMap((fallback) => evaluate(fallback, depth)),
        );
      else if (/^(?:r?glob|iterdir)$/.test(method)) values = product(values, [UNKNOWN], '/');
      else if (method === 'as_uri') values = ['file:'];
      else if (method === 'parent') values = values.map(folderOf);
      else if (!KEEPING_METHODS.has(method)) values = [UNKNOWN];
      at = isCall ? endOfExpression(code, open + 1, '') + 1 : open;
    }
  }

  function primaryAt(at: number, depth: number): [string[], number] {
    const pastBrackets = (open: number): number => endOfExpression(code, open + 1, '') + 1;
    if (bare[at] === '"') {
      const end = bare.indexOf('"', at + 1) + 1 || bare.length;
      return [stringAt({ start: at, end }, depth), end];
    }
    // A list stands for each of its items, as a loop over it does.
    if ('(['.includes(bare.charAt(at)))
      return [known(argumentsAt(code, at).flatMap((item) => evaluate(item, depth))), pastBrackets(at)];
    if (matchAt(HOME, at)) return [['~'], HOME.lastIndex];
    if (matchAt(FILE_ADDRESS, at)) return [['file:'], pastBrackets(FILE_ADDRESS.lastIndex)];
    const argument = matchAt(ARGUMENT, at);
    if (argument) return [known(imported?.(`${ARGUMENTS} ${argument[1]}`) ?? []), at + argument[0].length];
    const variable = matchAt(ENVIRONMENT, at);
    if (variable) {
      const open = at + variable[0].length;
      const [key, fallback] = variable[1] ? [] : argumentsAt(code, open);
      const folder = FOLDER_VARIABLES.get(variable[1] ?? (key ? slice(text, key).replace(/\W/g, '') : ''));
      return [folder ? [folder] : known(fallback ? evaluate(fallback, depth) : []), key ? pastBrackets(open) : open];
    }
    for (const form of [JOINS, KEEPS, FOLDER_OF, TEMPORARY]) {
      if (!matchAt(form, at)) continue;
      const open = form.lastIndex;
      const [first, ...rest] = argumentsAt(code, open);
      const values = form === TEMPORARY ? ['/tmp'] : first ? evaluate(first, depth) : [UNKNOWN];
      return [
        form === FOLDER_OF ? values.map(folderOf) : joined(values, form === JOINS ? rest : [], depth),
        pastBrackets(open),
      ];
    }
    const name = matchAt(NAME, at)?.[0];
    if (!name) return [[UNKNOWN], bare[at] === '{' ? pastBrackets(at) : at + 1];
    const end = at + name.length;
    if (name === 'new' || name === 'await') return [[''], end];
    const following = text.slice(end, end + 60);
    const table = /^\[[a-z]/.test(following) ? assignedAt(name, at, undefined).top : undefined;
    const entries = table ? entriesOf(statementAt(table.start)) : [];
    if (entries.length > 0) return [known(entries.flatMap((entry) => evaluate(entry, depth))), pastBrackets(end)];
    const isOwn = HOLDER.test(shortened(name)) || OPTIONS.test(name) || OWN_ADDRESS.test(following);
    const [member = '', dotted, quoted] = (isOwn && MEMBER.exec(following)) || [];
    const field =
      member && !KEEPING_METHODS.has(dotted ?? '') ? valuesOfField(name, dotted ?? quoted ?? '', depth) : undefined;
    if (field)
      return [field, bare[end + member.length] === '(' ? pastBrackets(end + member.length) : end + member.length];
    return bare[end] === '(' ? [returnedBy(name, depth), pastBrackets(end)] : [valuesOfName(name, at, depth), end];
  }

  /** The values of a table that is written out. */
  function entriesOf(table: Span): Span[] {
    const open = table.start + slice(bare, table).search(/\S/);
    return (bare[open] === '{' ? argumentsAt(code, open) : []).map((entry) => ({
      ...entry,
      start: entry.start + slice(bare, entry).indexOf(':') + 1,
    }));
  }

  function joined(first: string[], parts: readonly Span[], depth: number): string[] {
    return parts.reduce((values, part) => product(values, evaluate(part, depth), '/'), first);
  }

  function stringAt(span: Span, depth: number): string[] {
    const [opening = '', prefix = '', quote = ''] = /^(\w*)("""|'''|.)/.exec(slice(text, span)) ?? [];
    const content = text.slice(span.start + opening.length, Math.min(span.end - quote.length, span.start + 400));
    if (quote !== '`' && !/f/i.test(prefix)) return [content.replace(/%s|\{\w*\}/g, UNKNOWN)];
    let [values, from] = [[''], 0];
    for (const { index, 0: field } of content.matchAll(FIELD)) {
      const inner = field.replace(/^\$?\{|\}$|\.(?:rstrip|replace)\(.*/g, '');
      const isHome = /homedir\(\)$|home\(\)$|env\.HOME$/.test(inner);
      const [, holder = '', member = ''] = /^(.+)\.(\w+)$/.exec(inner) ?? [];
      const ofHolder = HOLDER.test(shortened(holder)) ? valuesOfField(holder, member, depth) : undefined;
      const value = isHome
        ? ['~']
        : (ofHolder ??
          (inner.endsWith('()') ? returnedBy(inner.slice(0, -2), depth) : valuesOfName(inner, span.start, depth)));
      [values, from] = [product(values, value, content.slice(from, index)), index + field.length];
    }
    return product(values, [content.slice(from)]);
  }

  function valuesOfName(written: string, at: number, depth: number): string[] {
    const name = shortened(written);
    const routine = routineAround(at);
    const { local, top } = assignedAt(name, at, routine);
    const passed = local.length > 0 ? undefined : routine && passedFor(name, routine, depth);
    const given = (local.length > 0 || !top ? local : [top])
      .flatMap(({ start }) => [
        statementAt(start),
        ...(bare[start] === '[' ? additionsTo(name, { start, end: at }) : []),
      ])
      .map((expression) => evaluate(expression, depth));
    const values = passed ?? (given.length > 1 ? known(given.flat()) : (given[0] ?? imported?.(name) ?? [UNKNOWN]));
    return NAMES_HOME.test(name) && values.every((value) => value === UNKNOWN) ? ['~'] : values;
  }

  /** An option's default, or the one place that gives a field of that name its value. */
  function valuesOfField(holder: string, name: string, depth: number): string[] | undefined {
    const starts = fieldsNamed(holder, name);
    if (starts.length === 0) return OPTIONS.test(holder) ? undefined : imported?.(name);
    if (starts.length > 1 && !OPTIONS.test(holder)) return undefined;
    return known(starts.slice(0, MOST_VALUES).flatMap((start) => evaluate(statementAt(start), depth)));
  }

  /** What the callers give for a parameter, and its default. Nothing if it is no parameter. */
  function passedFor(name: string, routine: Routine, depth: number): string[] | undefined {
    const nameIn = (span: Span): string | undefined => /\w+/.exec(slice(bare, span))?.[0];
    const parameters = argumentsAt(code, routine.open).filter((span) => !['self', 'cls'].includes(nameIn(span) ?? ''));
    const index = parameters.findIndex((span) => nameIn(span) === name);
    const parameter = parameters[index];
    if (!parameter) return undefined;
    const fallback = slice(bare, parameter).indexOf('=');
    const own = argumentsGiven(routine.name, name, index, depth);
    const values = own.length > 0 ? own : [...(imported?.(`${routine.name} ${name} ${index}`) ?? [])];
    if (fallback >= 0) values.push(...known(evaluate({ ...parameter, start: parameter.start + fallback + 1 }, depth)));
    return values.length > 0 ? [...new Set(values)].slice(0, MOST_VALUES) : [UNKNOWN];
  }

  function argumentsGiven(callee: string, name: string, index: number, depth: number): string[] {
    return callsOf(callee).flatMap((open) => {
      const list = argumentsAt(code, open);
      const given = list.find((span) => slice(bare, span).trimStart().startsWith(`${name}=`)) ?? list[index];
      return given ? evaluate(given, depth) : [];
    });
  }

  function returnedBy(name: string, depth: number): string[] {
    const returned = returnsOf(name.replace(/^\w+\./, ''));
    return returned ? known(returned.flatMap((span) => evaluate(span, depth))) : (imported?.(name) ?? [UNKNOWN]);
  }

  return {
    valuesOf(expression) {
      stepsLeft = MOST_STEPS;
      return [...new Set(evaluate(expression, 0))];
    },
    exported(asked) {
      stepsLeft = MOST_STEPS;
      const [name = '', parameter, index] = asked.split(' ');
      if (parameter) return argumentsGiven(name, parameter, Number(index), 0);
      const constant = assignedAt(name, 0, undefined).top;
      if (constant) return evaluate(statementAt(constant.start), 0);
      const [field] = name === name.toUpperCase() ? fieldsNamed('', name) : [];
      if (field) return evaluate(statementAt(field), 0);
      return returnsOf(name) ? returnedBy(name, 0) : undefined;
    },
  };
}

/** `self.base` is kept as `.base`. */
function shortened(name: string): string {
  return name.replace(/^(?:self|this|cls)\./, '.');
}

function folderOf(path: string): string {
  return path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : UNKNOWN;
}
