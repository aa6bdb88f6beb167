import type { Span } from '../../text/span.js';

/** What the text of one script says, whatever lies beside it. Spans are into `documentOf(file).text`. */
export interface Program {
  /** The first. A script that has one says nothing else. */
  readonly fault?: SyntaxFault;
  readonly imports: readonly Import[];
  /** The name of a standard Python module that it uses and does not import. */
  readonly unimported?: Word | undefined;
  /** The files that it names by a path from its own folder. */
  readonly files?: readonly OwnFile[];
  /** Absent unless the script certainly refuses any other option. */
  readonly options?: Options | undefined;
  /** The commands of a shell script that are named like functions, if all the files that it sources are known. */
  readonly calls?: readonly Word[];
  /** What it adds to Python's `sys.path`. */
  readonly searchPaths?: readonly SearchPath[];
  /** Where JavaScript first needs to be of one kind of module. */
  readonly needs?: Readonly<Record<ModuleType, Span | undefined>>;
}

export interface Word extends Span {
  readonly text: string;
}

export type ModuleType = 'commonjs' | 'module';

export interface SyntaxFault {
  readonly at: Span;
  /** Ends a sentence: "this bracket is never closed". */
  readonly cause: string;
}

export interface Import {
  readonly at: Span;
  readonly by: 'python' | 'import' | 'require' | 'source';
  /** A Python module with its dots, or a path as that of an `OwnFile`. */
  readonly name: string;
  /** What is taken from the module by name. In Python each may be a module too. */
  readonly members?: readonly string[];
  /** What is used through the name that the whole module is given. */
  readonly reads?: readonly string[];
  /** It is under no condition, and in no function or `try`. */
  readonly isCertain: boolean;
  /** It may not be reached, but where it is, nothing stands in for the file. */
  readonly isNeeded?: boolean;
}

export interface OwnFile {
  readonly at: Span;
  /** From the script's folder, or from its plugin's if it starts with a slash. */
  readonly path: string;
  /** The variable that is given the path. */
  readonly holder: string | undefined;
}

export interface SearchPath {
  readonly at: Span;
  /** From the script's folder. Absent if only a run can tell. */
  readonly folder: string | undefined;
}

export interface Options {
  /** With their dashes. */
  readonly names: ReadonlySet<string>;
  /** Those that take the next word, even if it starts with a dash. */
  readonly valued: ReadonlySet<string>;
  /** The start of a long option stands for it. */
  readonly abbreviates?: boolean;
  /** It looks no further than the first word that is no option. */
  readonly stopsAtOperand?: boolean;
}
