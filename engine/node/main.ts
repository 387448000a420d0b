import { TcpServer } from './tcp-server.ts';

const port = await new TcpServer().listen(Number(process.argv[process.argv.indexOf('--port') + 1]));
console.log(`Ready to accept connections on 127.0.0.1:${port}`);
