FROM node:24-bookworm-slim

RUN install -d -o node -g node -m 700 /app /data /backups
USER node
WORKDIR /app

# The development dependencies stay: start-up would install them again if they were missing.
COPY --chown=node:node package.json package-lock.json .npmrc ./
COPY --chown=node:node scripts scripts
RUN npm ci --include=dev --no-audit --no-fund && npm cache clean --force

COPY --chown=node:node . .
RUN npm run build

ENV DESKBOOK_HOST=0.0.0.0 DESKBOOK_DATA_DIR=/data PORT=3000
VOLUME /data
EXPOSE 3000

HEALTHCHECK --start-period=60s CMD ["node", "-e", \
  "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]

CMD ["node", "scripts/deskbook.js", "start"]
