import { z } from 'zod';
import { RinchError } from '../diagnostics/index.ts';
import { loadCommands } from '../inspect/index.ts';
import type { AppEntry } from '../shell/index.ts';
import type { ConnectedApp } from './targets.ts';
import { HARMLESS, READS, type Tool, UNBOUNDED, tool } from './tool.ts';
import type { Workspace } from './workspace.ts';

const { OFFSET, PAGING, VIEWPORT_LENGTH, clip, pageOf } = await loadCommands();

const APP_CHOICE = z.union([z.string().max(100), z.int()]).optional();
const VIEWPORT = { width: z.number(), height: z.number(), scale: z.number() };
const APP = z.object({
  app: z.string(),
  pid: z.int(),
  title: z.string(),
  script: z.string(),
  connected: z.boolean(),
  launched: z.boolean().describe('Whether this server started it, and so will end it'),
});
const CONNECTION = APP.extend(VIEWPORT);

/** The tools that choose what the others act on. */
export function sessionTools(workspace: Workspace): Record<string, Tool> {
  const describeApp = (entry: AppEntry): z.infer<typeof APP> => ({
    app: entry.id,
    pid: entry.pid,
    title: clip(entry.title),
    script: clip(entry.script, 300),
    connected: entry.id === workspace.connected?.id,
    launched: workspace.launcherOf(entry) !== undefined,
  });
  const describeConnection = ({ entry, client }: ConnectedApp): z.infer<typeof CONNECTION> =>
    ({ ...describeApp(entry), ...client.viewport });

  return {
    open_page: tool({
      description: 'Opens an HTML file or markup in the server, draws its first frame, and turns the other tools to it. '
        + "It reads only under the server's root, uses no network and runs no script. It replaces a page opened before.",
      annotations: HARMLESS,
      input: z.strictObject({
        file: z.string().min(1).max(4096).optional().describe("A path from the server's root"),
        html: z.string().optional().describe('In place of a file'),
        width: VIEWPORT_LENGTH.default(800),
        height: VIEWPORT_LENGTH.default(600),
        scale: z.number().min(0.1).max(8).default(1),
        color_scheme: z.enum(['light', 'dark']).default('light'),
        system_fonts: z.boolean().default(true).describe('False uses only bundled and declared fonts, as baselines do'),
      }),
      output: z.object({ title: z.string(), ...VIEWPORT, diagnostics: z.int().describe('How many get_diagnostics would list') }),
      async run({ color_scheme: colorScheme, system_fonts: systemFonts, ...options }) {
        const { file, html, width, height, scale } = options;
        if ((file === undefined) === (html === undefined)) throw new RinchError('invalid-argument', 'give exactly one of file and html');
        const { page } = await workspace.openPage({ ...options, colorScheme, systemFonts });
        return { title: clip(page.document.title), width, height, scale, diagnostics: page.diagnostics.length };
      },
    }),

    launch_app: tool({
      description: "Starts a rinch-ts app in the server's root with RINCH_DEBUG=1, and connects to it after its first frame. "
        + 'No shell is used. The app ends with the server, or with close_app.',
      annotations: UNBOUNDED,
      input: z.strictObject({
        command: z.string().min(1).max(4096).describe('The program alone, such as node'),
        args: z.array(z.string()).default([]).describe('Such as ["app.js"]'),
        headless: z.boolean().default(false).describe('Open no window, even where there is a display'),
        timeout_ms: z.int().min(1).max(600_000).default(30_000).describe('How long it may take to start'),
      }),
      output: CONNECTION,
      run: async ({ timeout_ms: timeout, ...launch }, cancelled) => describeConnection(await workspace.launch(launch, timeout, cancelled)),
    }),

    list_apps: tool({
      description: "This user's apps that listen for a debugger: those run with RINCH_DEBUG=1 or `debug: true`.",
      annotations: READS,
      input: z.strictObject({ offset: OFFSET }),
      output: z.object({ apps: z.array(APP), ...PAGING }),
      async run({ offset }) {
        const [apps, paging] = pageOf(await workspace.listApps(), describeApp, { offset, what: 'apps' });
        return { apps, ...paging };
      },
    }),

    connect: tool({
      description: 'Turns the other tools to a running app, and closes an opened page. A lone app is connected without this.',
      annotations: HARMLESS,
      input: z.strictObject({ app: APP_CHOICE.describe('Its id or pid, from list_apps; not needed for a lone app') }),
      output: CONNECTION,
      run: async ({ app }, cancelled) => describeConnection(await workspace.connect(app?.toString(), cancelled)),
    }),

    disconnect: tool({
      description: 'Leaves the connected app running, or closes the opened page.',
      annotations: HARMLESS,
      input: z.strictObject({}),
      output: z.object({ disconnected: z.boolean().describe('False if there was nothing to leave') }),
      run: async () => ({ disconnected: workspace.disconnect() }),
    }),

    close_app: tool({
      description: 'Closes an app as its window would be closed, or the opened page. A program that the server launched is then ended.',
      annotations: UNBOUNDED,
      input: z.strictObject({ app: APP_CHOICE.describe('Its id or pid; by default, what the tools act on') }),
      output: z.object({ closed: z.string().describe('The id of the app, or "page"') }),
      run: async ({ app }, cancelled) => ({ closed: await workspace.closeApp(app?.toString(), cancelled) }),
    }),
  };
}
