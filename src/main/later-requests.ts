import { app } from 'electron';
import * as v from 'valibot';
import { type LaunchRequest, requestSchema, requestToOpen } from './launch';

/**
 * What second launches and the Finder ask for. Make it before Electron is ready, since that is when macOS
 * names the file whose double click started the game. Requests wait until there is a window to serve them.
 */
export class LaterRequests {
  private readonly waiting: LaunchRequest[] = [];
  private serve = (request: LaunchRequest): void => void this.waiting.push(request);

  constructor() {
    app.on('second-instance', (_event, _argv, _folder, data) => this.serve(v.parse(requestSchema, data)));
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.serve(requestToOpen(path));
    });
  }

  serveWith(serve: (request: LaunchRequest) => void): void {
    this.serve = serve;
    for (const request of this.waiting.splice(0)) serve(request);
  }
}
