# From the project's root: docker build -f deploy/Dockerfile -t lancepost .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc tsconfig.json tsconfig.build.json ./
COPY scripts/build.mjs scripts/
COPY src src
COPY migrations migrations
# On this Node, SQLite comes ready built, so no install script is needed.
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/migrations /app/migrations
COPY --from=build /app/dist /app/dist
RUN install -d -o node -g node /data && ln -s /app/dist/cli/main.js /usr/local/bin/lancepost
USER node
WORKDIR /data
VOLUME /data
ENTRYPOINT ["lancepost"]
