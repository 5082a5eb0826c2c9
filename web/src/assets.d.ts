// Addresses of the files that vite.config.ts makes.

declare module "*?gzip" {
  const url: string;
  export default url;
}
