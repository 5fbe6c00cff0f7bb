// The functions of SDL2 that the shell calls. https://wiki.libsdl.org/SDL2/CategoryAPI
import koffi from 'koffi';
import { RinchError } from '../../diagnostics/index.ts';

export type Pointer = bigint;

const NAMES: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['', '/opt/homebrew/lib/', '/usr/local/lib/', '/opt/local/lib/'].map((folder) => `${folder}libSDL2-2.0.0.dylib`),
  win32: ['SDL2.dll'],
};

const PROTOTYPES = {
  ConvertPixels: 'int (int, int, uint32_t, const void *, int, uint32_t, void *, int)',
  CreateSystemCursor: 'void *(int)',
  CreateWindow: 'void *(const char *, int, int, int, int, uint32_t)',
  DestroyWindow: 'void (void *)',
  EventState: 'uint8_t (uint32_t, int)',
  FreeCursor: 'void (void *)',
  GetClipboardText: 'void *()',
  GetCurrentVideoDriver: 'const char *()',
  GetError: 'const char *()',
  GetVersion: 'void (void *)',
  GetWindowID: 'uint32_t (void *)',
  GetWindowSize: 'void (void *, void *, void *)',
  GetWindowSurface: 'void *(void *)',
  GetWindowWMInfo: 'int (void *, void *)',
  Init: 'int (uint32_t)',
  PollEvent: 'int (void *)',
  Quit: 'void ()',
  SetClipboardText: 'int (const char *)',
  SetCursor: 'void (void *)',
  SetHint: 'int (const char *, const char *)',
  SetTextInputRect: 'void (const void *)',
  SetWindowSize: 'void (void *, int, int)',
  SetWindowTitle: 'void (void *, const char *)',
  ShowCursor: 'int (int)',
  ShowWindow: 'void (void *)',
  StartTextInput: 'void ()',
  UpdateWindowSurfaceRects: 'int (void *, const void *, int)',
  free: 'void (void *)',
} as const;

type Argument = number | string | Pointer | ArrayBufferView;
type ResultOf<Prototype> = Prototype extends `void *(${string}` ? Pointer | null : Prototype extends `const char *(${string}` ? string : number;
export type Sdl = { readonly [Name in keyof typeof PROTOTYPES]: (...values: Argument[]) => ResultOf<(typeof PROTOTYPES)[Name]> };

/** The start of `SDL_Surface`. `format` points to a structure that starts with the number of the format. */
export interface SdlSurface {
  readonly format: Pointer;
  readonly width: number;
  readonly height: number;
  readonly pitch: number;
  readonly pixels: Pointer;
}

const SURFACE = koffi.struct({ flags: 'uint32_t', format: 'void *', width: 'int', height: 'int', pitch: 'int', pixels: 'void *' });

let loaded: Sdl | undefined;

function openLibrary(): ReturnType<typeof koffi.load> {
  const { RINCH_SDL } = process.env;
  const names = RINCH_SDL ? [RINCH_SDL] : (NAMES[process.platform] ?? ['libSDL2-2.0.so.0']);
  for (const name of names) {
    try {
      return koffi.load(name);
    } catch {
      // The next place may have it.
    }
  }
  throw new RinchError('no-sdl', `${names[0]} cannot be loaded: install SDL2, or give its path in RINCH_SDL`);
}

export function loadSdl(): Sdl {
  if (loaded) return loaded;
  const library = openLibrary();
  const functions = Object.entries(PROTOTYPES).map(([name, prototype]) => [name, library.func(prototype.replace('(', `SDL_${name}(`))]);
  return (loaded = Object.fromEntries(functions) as Sdl);
}

/** Whether the library is of this version 2 or later. */
export function isAtLeast(sdl: Sdl, minor: number, patch: number): boolean {
  const version = new Uint8Array(3);
  sdl.GetVersion(version);
  return version[1] > minor || (version[1] === minor && version[2] >= patch);
}

export const sdlError = (sdl: Sdl): RinchError => new RinchError('no-window', sdl.GetError());
export const readSurface = (surface: Pointer): SdlSurface => koffi.decode(surface, SURFACE) as SdlSurface;
export const readFormat = ({ format }: SdlSurface): number => koffi.decode(format, 'uint32_t') as number;

/** The pointer that a structure holds at this offset. */
export const pointerAt = (structure: Buffer, offset: number): Pointer => koffi.decode(structure, offset, 'void *') as Pointer;

/** Reads a string that SDL has made for its caller, and frees it. */
export function takeString(sdl: Sdl, pointer: Pointer | null): string {
  if (!pointer) return '';
  const text = koffi.decode(pointer, 'char', -1) as string;
  sdl.free(pointer);
  return text;
}
