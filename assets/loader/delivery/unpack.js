// Has a worker unpack an xz file while it downloads.

/** Give `feed` the parts as `fetchFile` does, and then await `finish`. */
export class Unpacking {
  /** `address` is a promise of where the script assets/workers/unpacker.js is. */
  constructor(address) {
    this.address = address;
  }

  feed(bytes, offset) {
    if (!offset) {
      this.stop();
      this.job = this.address.then(startWorker);
    }
    this.send(bytes);
  }

  /** `whole` is all of the file, for one that was downloaded before it was wanted here. */
  async finish(whole) {
    if (!this.job) this.feed(whole, 0);
    this.send(null);
    const result = await (await this.job).result;
    if (!(result instanceof ArrayBuffer)) throw new Error(result);
    return new Uint8Array(result);
  }

  stop() {
    this.job?.then(({ worker }) => worker.terminate(), ignore);
  }

  send(part) {
    this.job.then(({ worker }) => worker.postMessage(part), ignore);
  }
}

function startWorker(address) {
  const worker = new Worker(address);
  // A failure is only text until `finish`: a damaged download makes one too, and is tried again.
  const result = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => resolve(event.message ?? "No worker could be started");
  });
  return { worker, result };
}

/** `finish` reports that there is no script. */
function ignore() {}
